package dev.copra.physics;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;

/** The dyn4j side of a {@link PhysicsBody}: its fixtures and mass, rebuilt when they have gone stale. */
final class Rigid extends Body {
    /** For a body without area, as in cocos2d-x. */
    private static final double DEFAULT_MOMENT = 200 / Units.SQUARED;

    private static final double SMALLEST_SCALE = 1e-3;
    private static final double SCALE_NOISE = 1e-4;

    final PhysicsBody body;
    final List<PhysicsShape> shapes = new ArrayList<>();
    PhysicsBody.Type type = PhysicsBody.Type.DYNAMIC;
    boolean rotates = true;

    /** The mass that the game has set, or 0. */
    double givenMass;

    /** Its mass also while it is not dynamic, when dyn4j answers 0. */
    double weight;

    final Vector2 nextForce = new Vector2();
    double nextTorque;

    private final Vector2 frameForce = new Vector2();
    private double frameTorque;
    private final Vector2 heldVelocity = new Vector2();
    private double heldSpin;
    private boolean frozen;
    private double scaleX = 1;
    private double scaleY = 1;
    private boolean stale = true;

    Rigid(PhysicsBody body) {
        this.body = body;
        setAngularDamping(0);
    }

    void invalidate() {
        stale = true;
    }

    void scale(double x, double y) {
        double newX = Math.copySign(Math.max(Math.abs(x), SMALLEST_SCALE), x);
        double newY = Math.max(y, SMALLEST_SCALE);
        if (Math.abs(newX / scaleX - 1) > SCALE_NOISE || Math.abs(newY / scaleY - 1) > SCALE_NOISE) {
            scaleX = newX;
            scaleY = newY;
            stale = true;
        }
    }

    /** Returns whether anything had to be rebuilt. */
    boolean refresh() {
        if (!stale) {
            return false;
        }
        stale = false;
        removeAllFixtures();
        List<Mass> masses = new ArrayList<>();
        for (PhysicsShape shape : shapes) {
            PhysicsMaterial material = shape.getMaterial();
            for (Convex part : shape.parts(scaleX, scaleY)) {
                BodyFixture fixture = new BodyFixture(part);
                fixture.setFriction(material.friction());
                fixture.setRestitution(material.restitution());
                fixture.setUserData(shape);
                addFixture(fixture);
                if (material.density() > 0 && !shape.isSensor() && !shape.isEdge()) {
                    masses.add(part.createMass(material.density() * Units.SQUARED));
                }
            }
        }
        Mass whole = masses.isEmpty() ? new Mass(new Vector2(), 1, DEFAULT_MOMENT) : Mass.create(masses);
        double factor = givenMass > 0 ? givenMass / whole.getMass() : 1;
        weight = whole.getMass() * factor;
        setMass(new Mass(whole.getCenter(), weight, whole.getInertia() * factor));
        setMassType(massType());
        return true;
    }

    /** Forces last for all the steps of one frame, however many there are. */
    void beginFrame() {
        frameForce.set(nextForce);
        frameTorque = nextTorque;
        nextForce.zero();
        nextTorque = 0;
    }

    void beforeStep() {
        frozen = body.isHeld();
        if (frozen) {
            heldVelocity.set(linearVelocity);
            heldSpin = angularVelocity;
            linearVelocity.zero();
            angularVelocity = 0;
            setMassType(MassType.INFINITE);
        } else if (isDynamic() && (!frameForce.isZero() || frameTorque != 0)) {
            applyForce(frameForce.copy());
            applyTorque(frameTorque);
        }
    }

    void afterStep() {
        if (frozen) {
            linearVelocity.set(heldVelocity);
            angularVelocity = heldSpin;
            setMassType(massType());
        }
    }

    private MassType massType() {
        if (type != PhysicsBody.Type.DYNAMIC) {
            return MassType.INFINITE;
        }
        return rotates ? MassType.NORMAL : MassType.FIXED_ANGULAR_VELOCITY;
    }
}
