package dev.copra.physics;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.ManifoldCollisionData;
import org.dyn4j.world.ValueMixer;
import org.dyn4j.world.World;
import org.dyn4j.world.WorldCollisionData;
import org.dyn4j.world.listener.CollisionListenerAdapter;

/** dyn4j's world, with our rules for what collides. No code of the game runs inside it. */
final class Simulation extends World<Rigid> {
    private static final double MAX_STEP_DISTANCE = Units.metres(1000);

    /** A one-way shape holds what meets it within 60 degrees of its top, and no deeper than a step explains. */
    private static final double ONE_WAY_COSINE = 0.5;

    private static final double ONE_WAY_DEPTH = Units.metres(2);
    private static final double ONE_WAY_RISE = Units.metres(5);

    private final Contacts contacts;
    private final Seams seams = new Seams(this);
    private final Set<Pair> overlapping = new HashSet<>();
    private Set<Pair> solid = new HashSet<>();
    private Set<Pair> wasSolid = new HashSet<>();

    Simulation(Contacts contacts) {
        this.contacts = contacts;
        // A sleeping body would not notice that the game has moved its floor.
        settings.setAtRestDetectionEnabled(false);
        settings.setMaximumTranslation(MAX_STEP_DISTANCE);
        settings.setVelocityConstraintSolverIterations(10);
        settings.setPositionConstraintSolverIterations(10);
        setValueMixer(new Products());
        setBroadphaseCollisionDataFilter(this::mayMeet);
        addCollisionListener(new CollisionListenerAdapter<>() {
            @Override
            public boolean collision(ManifoldCollisionData<Rigid, BodyFixture> meeting) {
                return meet(meeting);
            }
        });
        addTimeOfImpactListener(new Sweeps(this));
    }

    /** Asked only to skip a sweep. A body that rests on one wall of a level must still be swept against the others. */
    @Override
    public boolean isInContact(Rigid first, Rigid second) {
        return false;
    }

    @Override
    protected void processCollisions(Iterator<WorldCollisionData<Rigid>> meetings) {
        contacts.lookAgain();
        overlapping.clear();
        wasSolid = solid;
        solid = new HashSet<>();
        super.processCollisions(meetings);
    }

    private boolean mayMeet(Rigid first, BodyFixture firstPart, Rigid second, BodyFixture secondPart) {
        PhysicsShape a = PhysicsShape.of(firstPart);
        PhysicsShape b = PhysicsShape.of(secondPart);
        return (first.type != PhysicsBody.Type.STATIC || second.type != PhysicsBody.Type.STATIC)
                && first.isEnabled()
                && second.isEnabled()
                && (a.collidesWith(b) || a.reportsTo(b))
                && isJointCollisionAllowed(first, second);
    }

    /** Notes a contact for the game, and returns whether dyn4j is to solve it. */
    private boolean meet(ManifoldCollisionData<Rigid, BodyFixture> meeting) {
        Rigid first = meeting.getBody1();
        Rigid second = meeting.getBody2();
        BodyFixture firstPart = meeting.getFixture1();
        BodyFixture secondPart = meeting.getFixture2();
        PhysicsShape a = PhysicsShape.of(firstPart);
        PhysicsShape b = PhysicsShape.of(secondPart);
        Pair parts = new Pair(firstPart, secondPart);
        overlapping.add(parts);
        Vector2 point = middleOf(meeting.getManifold());
        Vector2 outOfFirst = meeting.getPenetration().getNormal();
        Vector2 outOfSecond = outOfFirst.getNegative();
        boolean stops = a.collidesWith(b) && (first.body.isDynamic() || second.body.isDynamic());
        if (stops) {
            if (!blocks(first, firstPart, point, outOfFirst, b) || !blocks(second, secondPart, point, outOfSecond, a)) {
                return false;
            }
            if ((a.isOneWay() || b.isOneWay()) && !wasSolid.contains(parts) && !lands(meeting, point)) {
                return false;
            }
            solid.add(parts);
        }
        if (a.reportsTo(b)) {
            contacts.add(new PhysicsContact(
                    side(first, a), side(second, b), Units.points(point), Units.direction(outOfSecond), stops, true));
        }
        return stops && (first.isDynamic() || second.isDynamic());
    }

    /** Tells whether two parts overlapped when the step began. */
    boolean overlap(BodyFixture first, BodyFixture second) {
        return overlapping.contains(new Pair(first, second));
    }

    static Vector2 middleOf(Manifold manifold) {
        Vector2 sum = new Vector2();
        manifold.getPoints().forEach(each -> sum.add(each.getPoint()));
        return sum.divide(manifold.getPoints().size());
    }

    /** Tells whether a part stops a shape that meets it from a direction. */
    boolean blocks(Rigid rigid, BodyFixture part, Vector2 point, Vector2 outward, PhysicsShape mover) {
        if (PhysicsShape.of(part).isOneWay() && rigid.getLocalVector(outward).y < ONE_WAY_COSINE) {
            return false;
        }
        return rigid.body.isDynamic() || !seams.hide(rigid, part, point, outward, mover);
    }

    private boolean lands(ManifoldCollisionData<Rigid, BodyFixture> meeting, Vector2 point) {
        Vector2 velocity = meeting.getBody1()
                .getLinearVelocity(point)
                .subtract(meeting.getBody2().getLinearVelocity(point));
        double approach = velocity.dot(meeting.getPenetration().getNormal());
        return approach > -ONE_WAY_RISE
                && meeting.getPenetration().getDepth() <= ONE_WAY_DEPTH + approach * timeStep.getDeltaTime();
    }

    private static PhysicsContact.Side side(Rigid rigid, PhysicsShape shape) {
        return new PhysicsContact.Side(requireNonNull(rigid.body.getOwner()), rigid.body, shape);
    }

    /** As in cocos2d-x, so that a 0 on either shape wins. */
    private static final class Products implements ValueMixer {
        @Override
        public double mixFriction(double first, double second) {
            return first * second;
        }

        @Override
        public double mixRestitution(double first, double second) {
            return first * second;
        }

        @Override
        public double mixRestitutionVelocity(double first, double second) {
            return Math.min(first, second);
        }
    }
}
