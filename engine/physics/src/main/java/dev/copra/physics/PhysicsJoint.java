package dev.copra.physics;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import java.util.List;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.jspecify.annotations.Nullable;

/** Ties two bodies together as they stand at the first step after {@link PhysicsWorld#addJoint}. */
@Scriptable(value = "cc", properties = false)
public abstract class PhysicsJoint {
    final Rigid first;
    final Rigid second;

    private @Nullable PhysicsWorld world;
    private @Nullable Joint<Rigid> joint;
    private boolean collide = true;

    PhysicsJoint(PhysicsBody a, PhysicsBody b) {
        if (a.equals(b)) {
            throw new IllegalArgumentException(
                    "A joint needs two different bodies. To fix one in place, join it to a static body.");
        }
        first = a.rigid;
        second = b.rigid;
    }

    /** Returns the first body. */
    public final PhysicsBody getBodyA() {
        return first.body;
    }

    /** Returns the second body. */
    public final PhysicsBody getBodyB() {
        return second.body;
    }

    /** Returns the world that it is in, or null once it or one of its bodies has been removed. */
    public final @Nullable PhysicsWorld getWorld() {
        return world;
    }

    /** Tells whether the two bodies collide with each other: at first they do. */
    public final boolean isCollisionEnabled() {
        return collide;
    }

    /** Sets whether the two bodies collide with each other. */
    public final void setCollisionEnable(boolean enabled) {
        collide = enabled;
    }

    abstract Joint<Rigid> create();

    /** Passes on the settings that the game may change. */
    void configure(Joint<Rigid> created) {}

    /** Returns the points that debug drawing joins. */
    final List<Vec2> path() {
        if (joint instanceof DistanceJoint<Rigid> distance) {
            return List.of(Units.points(distance.getAnchor1()), Units.points(distance.getAnchor2()));
        }
        if (joint instanceof RevoluteJoint<Rigid> pin) {
            return List.of(Units.points(pin.getAnchor2()), Units.points(second.getWorldCenter()));
        }
        return joint == null
                ? List.of()
                : List.of(Units.points(first.getWorldCenter()), Units.points(second.getWorldCenter()));
    }

    final boolean holds(PhysicsBody body) {
        return body.equals(first.body) || body.equals(second.body);
    }

    final void addTo(PhysicsWorld world) {
        if (this.world != null) {
            throw new IllegalStateException("This joint has already been added to a world.");
        }
        this.world = world;
    }

    final void attach(Simulation simulation) {
        if (world == null || !world.equals(first.body.world) || !world.equals(second.body.world)) {
            return;
        }
        if (joint == null) {
            joint = create();
        }
        joint.setCollisionAllowed(collide);
        configure(joint);
        if (joint.getOwner() == null) {
            simulation.addJoint(joint);
            simulation.setUpdateRequired(true);
        }
    }

    final void removeFrom(Simulation simulation) {
        if (joint != null) {
            simulation.removeJoint(joint);
        }
        joint = null;
        world = null;
    }

    final DistanceJoint<Rigid> between(Vec2 anchorA, Vec2 anchorB) {
        return new DistanceJoint<>(
                first, second, first.getWorldPoint(Units.metres(anchorA)), second.getWorldPoint(Units.metres(anchorB)));
    }
}
