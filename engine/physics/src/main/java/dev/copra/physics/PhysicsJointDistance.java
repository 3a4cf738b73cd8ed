package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.Joint;

/** A rod, which keeps two points as far apart as they start. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsJointDistance extends PhysicsJoint {
    private final Vec2 anchorA;
    private final Vec2 anchorB;

    /** Creates one between offsets from the centres of the two nodes. */
    @Create
    public PhysicsJointDistance(PhysicsBody a, PhysicsBody b, Vec2 anchorA, Vec2 anchorB) {
        super(a, b);
        this.anchorA = anchorA;
        this.anchorB = anchorB;
    }

    @Override
    Joint<Rigid> create() {
        return between(anchorA, anchorB);
    }
}
