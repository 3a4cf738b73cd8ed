package dev.copra.physics;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import java.util.List;
import java.util.function.Consumer;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * Makes its node a rigid body in the nearest {@link PhysicsWorld} above it. The simulation moves the node, and moving
 * the node puts the body there. Vectors are in the space of the world's owner.
 */
@Scriptable(value = "cc", properties = false)
public final class PhysicsBody extends Component {
    /** What moves a body. */
    public enum Type {
        /** Nothing but its node. Two static bodies never touch. */
        STATIC,
        /** Its node or its velocity. Forces and collisions do not. */
        KINEMATIC,
        /** Gravity, forces and collisions too. */
        DYNAMIC
    }

    final Rigid rigid = new Rigid(this);

    @Nullable
    PhysicsWorld world;

    @Nullable
    Tether tether;

    @Nullable
    Consumer<PhysicsContact> onContact;

    /** Creates a dynamic body without shapes. */
    @Create
    public PhysicsBody() {}

    /** Creates a body of one shape: static if that is an edge, and otherwise dynamic. */
    @Create
    public PhysicsBody(PhysicsShape shape) {
        this(shape, shape.isEdge() ? Type.STATIC : Type.DYNAMIC);
    }

    /** Creates a body of one shape. */
    @Create
    public PhysicsBody(PhysicsShape shape, Type type) {
        addShape(shape);
        setType(type);
    }

    /** Returns the world that it is in while its node runs, and otherwise null. */
    public @Nullable PhysicsWorld getWorld() {
        return world;
    }

    /** Adds a shape that belongs to no body, and returns it. */
    public <S extends PhysicsShape> S addShape(S shape) {
        if (shape.getBody() != null) {
            throw new IllegalStateException("This shape already belongs to a body. Create one for each.");
        }
        ((PhysicsShape) shape).body = this;
        rigid.shapes.add(shape);
        rigid.invalidate();
        return shape;
    }

    /** Removes a shape, if it is this body's. */
    public void removeShape(PhysicsShape shape) {
        if (rigid.shapes.remove(shape)) {
            shape.body = null;
            rigid.invalidate();
        }
    }

    /** Returns a copy of the list of its shapes. */
    public List<PhysicsShape> getShapes() {
        return List.copyOf(rigid.shapes);
    }

    /** Returns what moves it. */
    public Type getType() {
        return rigid.type;
    }

    /** Sets what moves it. Becoming static or kinematic stops it. */
    public void setType(Type type) {
        if (type != rigid.type && type != Type.DYNAMIC) {
            rigid.setLinearVelocity(0, 0);
            rigid.setAngularVelocity(0);
        }
        rigid.type = requireNonNull(type);
        rigid.invalidate();
    }

    /** Tells whether it is dynamic. */
    public boolean isDynamic() {
        return rigid.type == Type.DYNAMIC;
    }

    /** Makes it dynamic or kinematic. */
    public void setDynamic(boolean dynamic) {
        setType(dynamic ? Type.DYNAMIC : Type.KINEMATIC);
    }

    /** Tells whether it takes part in the simulation. */
    public boolean isEnabled() {
        return rigid.isEnabled();
    }

    /** Takes it out of the simulation and of queries, or puts it back. */
    public void setEnabled(boolean enabled) {
        rigid.setEnabled(enabled);
    }

    /** Returns its mass: what was set, or else density times area, or else 1. */
    public float getMass() {
        return (float) current().weight;
    }

    /** Sets its mass, whatever its shapes weigh. */
    public void setMass(float mass) {
        rigid.givenMass = Units.positive("mass", mass);
        rigid.invalidate();
    }

    /** Returns its velocity in points a second. */
    public Vec2 getVelocity() {
        return Units.points(rigid.getLinearVelocity());
    }

    /** Sets the velocity of a body that is not static. */
    public void setVelocity(Vec2 velocity) {
        movable().setLinearVelocity(Units.metres(velocity));
    }

    /** Sets the velocity of a body that is not static. */
    public void setVelocity(float x, float y) {
        setVelocity(new Vec2(x, y));
    }

    /** Returns how fast it turns, in degrees a second, clockwise. */
    public float getAngularVelocity() {
        return Units.degrees(rigid.getAngularVelocity());
    }

    /** Sets how fast a body that is not static turns, in degrees a second, clockwise. */
    public void setAngularVelocity(float degreesPerSecond) {
        movable().setAngularVelocity(Units.radians(degreesPerSecond));
    }

    /** Changes a dynamic body's velocity at once, by the impulse over its mass. */
    public void applyImpulse(Vec2 impulse) {
        current().applyImpulse(Units.metres(impulse));
    }

    /** Applies an impulse at an offset from the node's centre, which turns with the body. */
    public void applyImpulse(Vec2 impulse, Vec2 offset) {
        current().applyImpulse(Units.metres(impulse), rigid.getWorldPoint(Units.metres(offset)));
    }

    /** Pushes a dynamic body for one frame. Call it in every update for a lasting force. */
    public void applyForce(Vec2 force) {
        rigid.nextForce.add(Units.metres(force));
    }

    /** Pushes for one frame at an offset from the node's centre, which turns with the body. */
    public void applyForce(Vec2 force, Vec2 offset) {
        Vector2 arm = current().getWorldCenter().to(rigid.getWorldPoint(Units.metres(offset)));
        applyForce(force);
        rigid.nextTorque += arm.cross(Units.metres(force));
    }

    /** Twists a dynamic body clockwise for one frame. A torque is a force times its lever, in points. */
    public void applyTorque(float torque) {
        rigid.nextTorque -= Units.finite(torque) / Units.SQUARED;
    }

    /** Returns the share of its velocity that it loses in a second. */
    public float getLinearDamping() {
        return (float) rigid.getLinearDamping();
    }

    /** Sets its drag: a second leaves about e to the power of -damping of its velocity. */
    public void setLinearDamping(float damping) {
        rigid.setLinearDamping(Units.notNegative("damping", damping));
    }

    /** Returns the drag on its turning. */
    public float getAngularDamping() {
        return (float) rigid.getAngularDamping();
    }

    /** Sets the drag on its turning. */
    public void setAngularDamping(float damping) {
        rigid.setAngularDamping(Units.notNegative("damping", damping));
    }

    /** Tells whether collisions and forces can turn it. */
    public boolean isRotationEnabled() {
        return rigid.rotates;
    }

    /** With false, stops it turning and keeps it so, as a character needs. */
    public void setRotationEnable(boolean enabled) {
        if (!enabled) {
            rigid.setAngularVelocity(0);
        }
        rigid.rotates = enabled;
        rigid.invalidate();
    }

    /** Tells whether gravity acts on it. */
    public boolean isGravityEnabled() {
        return rigid.getGravityScale() != 0;
    }

    /** Sets whether gravity acts on it. */
    public void setGravityEnable(boolean enabled) {
        rigid.setGravityScale(enabled ? 1 : 0);
    }

    /** Sets {@link PhysicsShape#setCategoryBitmask} on the shapes that it has now. */
    public void setCategoryBitmask(int bitmask) {
        rigid.shapes.forEach(shape -> shape.setCategoryBitmask(bitmask));
    }

    /** Sets {@link PhysicsShape#setCollisionBitmask} on the shapes that it has now. */
    public void setCollisionBitmask(int bitmask) {
        rigid.shapes.forEach(shape -> shape.setCollisionBitmask(bitmask));
    }

    /** Sets {@link PhysicsShape#setContactTestBitmask} on the shapes that it has now. */
    public void setContactTestBitmask(int bitmask) {
        rigid.shapes.forEach(shape -> shape.setContactTestBitmask(bitmask));
    }

    /** Sets {@link PhysicsShape#setGroup} on the shapes that it has now. */
    public void setGroup(int group) {
        rigid.shapes.forEach(shape -> shape.setGroup(group));
    }

    /** Sets what hears its contacts after the node's {@code @OnContact} hooks, or null for nothing. */
    public void setOnContactCallback(@Nullable Consumer<PhysicsContact> callback) {
        onContact = callback;
    }

    /** Returns the reported contacts that last, with their points and normals as of the latest step. */
    public List<PhysicsContact> getContacts() {
        return world == null ? List.of() : world.contacts.of(this);
    }

    @Override
    protected void onEnter(Node owner) {
        PhysicsWorld nearest = PhysicsWorld.above(owner);
        if (nearest == null) {
            throw new IllegalStateException(owner + " has a PhysicsBody, but no PhysicsWorld is above it. First call"
                    + " addComponent(new PhysicsWorld()) on its scene or another ancestor.");
        }
        nearest.add(this, owner);
    }

    @Override
    protected void onExit(Node owner) {
        if (world != null) {
            world.remove(this);
        }
    }

    private Rigid current() {
        if (world != null) {
            world.pull(this);
        } else {
            rigid.refresh();
        }
        return rigid;
    }

    private Rigid movable() {
        if (rigid.type == Type.STATIC) {
            throw new IllegalStateException("A static body has no velocity. Call setType(PhysicsBody.Type.KINEMATIC).");
        }
        return rigid;
    }
}
