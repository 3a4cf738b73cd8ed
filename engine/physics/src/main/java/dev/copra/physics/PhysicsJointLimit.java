package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.Joint;

/** Keeps the distance between two points within a range. With a least distance of 0 it is a rope. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsJointLimit extends PhysicsJoint {
    private final Vec2 anchorA;
    private final Vec2 anchorB;
    private final double min;
    private final double max;

    /** Creates one between offsets from the centres of the two nodes. */
    @Create
    public PhysicsJointLimit(PhysicsBody a, PhysicsBody b, Vec2 anchorA, Vec2 anchorB, float min, float max) {
        super(a, b);
        this.anchorA = anchorA;
        this.anchorB = anchorB;
        this.min = Units.metres(Units.notNegative("least distance", min));
        this.max = this.min + Units.metres(Units.positive("greatest distance less the least", max - min));
    }

    @Override
    Joint<Rigid> create() {
        DistanceJoint<Rigid> joint = between(anchorA, anchorB);
        joint.setLimitsEnabled(min, max);
        return joint;
    }
}
