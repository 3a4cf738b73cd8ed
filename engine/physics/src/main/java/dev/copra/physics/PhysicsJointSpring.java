package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.Joint;

/** A spring, which is at rest at the distance where it starts. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsJointSpring extends PhysicsJoint {
    private final Vec2 anchorA;
    private final Vec2 anchorB;
    private final float stiffness;
    private final float damping;

    /**
     * Creates one between offsets from the centres of the two nodes.
     *
     * @param stiffness the force for each point of stretch
     * @param damping the force against each point a second of stretching
     */
    @Create
    public PhysicsJointSpring(
            PhysicsBody a, PhysicsBody b, Vec2 anchorA, Vec2 anchorB, float stiffness, float damping) {
        super(a, b);
        this.anchorA = anchorA;
        this.anchorB = anchorB;
        this.stiffness = Units.positive("stiffness", stiffness);
        this.damping = Units.notNegative("damping", damping);
    }

    @Override
    Joint<Rigid> create() {
        DistanceJoint<Rigid> joint = between(anchorA, anchorB);
        joint.setSpringEnabled(true);
        joint.setSpringStiffness(stiffness);
        double inverseMass = first.getMass().getInverseMass() + second.getMass().getInverseMass();
        if (damping > 0 && inverseMass > 0) {
            // dyn4j takes a share of critical damping, and no more than all of it.
            joint.setSpringDamperEnabled(true);
            joint.setSpringDampingRatio(Math.min(1, damping / (2 * Math.sqrt(stiffness / inverseMass))));
        }
        return joint;
    }
}
