package dev.copra.physics;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;

/** Two shapes that touch, or have just separated, as one of them sees it. It never changes, so it may be kept. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsContact {
    record Side(Node node, PhysicsBody body, PhysicsShape shape) {}

    final Side own;
    final Side other;

    private final Vec2 point;
    private final Vec2 normal;
    private final boolean solid;
    private final boolean touching;

    PhysicsContact(Side own, Side other, Vec2 point, Vec2 normal, boolean solid, boolean touching) {
        this.own = own;
        this.other = other;
        this.point = point;
        this.normal = normal;
        this.solid = solid;
        this.touching = touching;
    }

    /** Returns true when the shapes have begun to touch, and false when they have separated. */
    public boolean isBegan() {
        return touching;
    }

    /** Returns the opposite of {@link #isBegan()}. */
    public boolean isSeparated() {
        return !touching;
    }

    /** Tells whether the shapes stop each other, and do not just overlap as with a sensor. */
    public boolean isSolid() {
        return solid;
    }

    /** Returns the node that is being told. */
    public Node getNode() {
        return own.node;
    }

    /** Returns the body that is being told. */
    public PhysicsBody getBody() {
        return own.body;
    }

    /** Returns the shape, of the body that is being told, that touches. */
    public PhysicsShape getShape() {
        return own.shape;
    }

    /** Returns the other node, which may have been removed by now. */
    public Node getOtherNode() {
        return other.node;
    }

    /** Returns the other body. */
    public PhysicsBody getOtherBody() {
        return other.body;
    }

    /** Returns the other body's shape. */
    public PhysicsShape getOtherShape() {
        return other.shape;
    }

    /** Returns where they touch, or last did, in the space of the world's owner. */
    public Vec2 getPoint() {
        return point;
    }

    /** Returns the direction out of the other shape towards this one: (0, 1) for a body that stands on a floor. */
    public Vec2 getNormal() {
        return normal;
    }

    @Override
    public String toString() {
        return own.node + (touching ? " touches " : " has left ") + other.node + " at " + point;
    }

    PhysicsContact reversed() {
        return new PhysicsContact(other, own, point, Vec2.ZERO.subtract(normal), solid, touching);
    }

    PhysicsContact ended() {
        return new PhysicsContact(own, other, point, normal, solid, false);
    }
}
