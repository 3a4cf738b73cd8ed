package dev.copra.physics;

import org.dyn4j.collision.continuous.TimeOfImpact;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.listener.TimeOfImpactListenerAdapter;

/**
 * Applies our rules where dyn4j sweeps a body against those that are not dynamic. At the instant of an impact its normal
 * is rounding noise, so each is judged, and the body is stopped, a little later, when the shapes overlap.
 */
final class Sweeps extends TimeOfImpactListenerAdapter<Rigid> {
    private static final double OVERLAP = Units.metres(0.1);

    /** A body that would sink in no further than this is left to the ordinary contact, and loses none of its step. */
    private static final double HARMLESS_DEPTH = Units.metres(0.5);

    private final Simulation simulation;

    // dyn4j overwrites the impact that it has chosen with any that it finds later, even one that is refused.
    private double chosenTime;

    Sweeps(Simulation simulation) {
        this.simulation = simulation;
    }

    @Override
    public boolean collision(Rigid mover, BodyFixture part, Rigid ground, BodyFixture groundPart) {
        return PhysicsShape.of(part).collidesWith(PhysicsShape.of(groundPart)) && !simulation.overlap(part, groundPart);
    }

    @Override
    public boolean collision(Rigid mover, BodyFixture part, Rigid ground, BodyFixture groundPart, TimeOfImpact impact) {
        Vector2 travel = mover.getChangeInPosition().subtract(ground.getChangeInPosition());
        if (travel.getMagnitude() <= HARMLESS_DEPTH) {
            return false;
        }
        double time = Math.min(1, impact.getTime() + OVERLAP / travel.getMagnitude());
        Transform moverAt = mover.getPreviousTransform().lerped(mover.getTransform(), time);
        Transform groundAt = ground.getPreviousTransform().lerped(ground.getTransform(), time);
        Convex moving = part.getShape();
        Convex met = groundPart.getShape();
        Penetration into = new Penetration();
        Manifold manifold = new Manifold();
        if (simulation.getNarrowphaseDetector().detect(moving, moverAt, met, groundAt, into)
                && simulation.getManifoldSolver().getManifold(into, moving, moverAt, met, groundAt, manifold)
                && !manifold.getPoints().isEmpty()) {
            Vector2 point = Simulation.middleOf(manifold);
            Vector2 inward = into.getNormal();
            if (travel.dot(inward) * (1 - time) <= HARMLESS_DEPTH
                    || !simulation.blocks(ground, groundPart, point, inward.getNegative(), PhysicsShape.of(part))
                    || !simulation.blocks(mover, part, point, inward, PhysicsShape.of(groundPart))) {
                return false;
            }
        } else if (PhysicsShape.of(groundPart).isOneWay()) {
            return false;
        }
        chosenTime = time;
        return true;
    }

    @Override
    public boolean collision(Rigid mover, Rigid ground, TimeOfImpact impact) {
        impact.setTime(chosenTime);
        impact.getSeparation().setDistance(0);
        return true;
    }
}
