package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.PrismaticJoint;
import org.dyn4j.geometry.Vector2;

/** A rail: the second body slides along a line that is fixed to the first, and does not turn against it. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsJointSlider extends PhysicsJoint {
    private final Vector2 axis;

    /** Creates one along a direction in the space of the world's owner. */
    @Create
    public PhysicsJointSlider(PhysicsBody a, PhysicsBody b, Vec2 axis) {
        super(a, b);
        Units.positive("length of the axis", axis.length());
        this.axis = Units.metres(axis).getNormalized();
    }

    @Override
    Joint<Rigid> create() {
        return new PrismaticJoint<>(first, second, second.getWorldCenter(), axis);
    }
}
