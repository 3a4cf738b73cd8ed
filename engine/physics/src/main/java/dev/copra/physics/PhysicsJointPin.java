package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Vector2;

/** A hinge, which may have limits and a motor. Its angles are the second body's against the first's, clockwise. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsJointPin extends PhysicsJoint {
    private final Vector2 pivot;
    private boolean limited;
    private double lower;
    private double upper;
    private double motorSpeed;
    private double motorTorque;

    /** Creates one at a point in the space of the world's owner. */
    @Create
    public PhysicsJointPin(PhysicsBody a, PhysicsBody b, Vec2 pivot) {
        super(a, b);
        this.pivot = Units.metres(pivot);
    }

    /** Keeps the angle within a range of degrees, from -180 to 180, around where it started. */
    public void setLimits(float min, float max) {
        if (!(-180 <= min && min <= max && max <= 180)) {
            throw new IllegalArgumentException(
                    "The limits must rise within -180 to 180, unlike " + min + " and " + max + ".");
        }
        limited = true;
        lower = Units.radians(max);
        upper = Units.radians(min);
    }

    /** Drives it at so many degrees a second, with at most a torque. A torque of 0 turns the motor off. */
    public void setMotor(float degreesPerSecond, float maxTorque) {
        motorTorque = Units.notNegative("torque", maxTorque) / Units.SQUARED;
        motorSpeed = Units.radians(degreesPerSecond);
    }

    @Override
    Joint<Rigid> create() {
        return new RevoluteJoint<>(first, second, pivot);
    }

    @Override
    void configure(Joint<Rigid> created) {
        RevoluteJoint<Rigid> pin = (RevoluteJoint<Rigid>) created;
        pin.setLimits(lower, upper);
        pin.setLimitsEnabled(limited);
        pin.setMotorEnabled(motorTorque > 0);
        if (motorTorque > 0) {
            pin.setMotorSpeed(motorSpeed);
            pin.setMaximumMotorTorque(motorTorque);
            pin.setMaximumMotorTorqueEnabled(true);
        }
    }
}
