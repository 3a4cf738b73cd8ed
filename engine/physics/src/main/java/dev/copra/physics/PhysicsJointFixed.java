package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.WeldJoint;
import org.dyn4j.geometry.Vector2;

/** A weld. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsJointFixed extends PhysicsJoint {
    private final Vector2 anchor;

    /** Creates one at a point in the space of the world's owner. */
    @Create
    public PhysicsJointFixed(PhysicsBody a, PhysicsBody b, Vec2 anchor) {
        super(a, b);
        this.anchor = Units.metres(anchor);
    }

    @Override
    Joint<Rigid> create() {
        return new WeldJoint<>(first, second, anchor);
    }
}
