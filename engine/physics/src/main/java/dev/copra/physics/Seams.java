package dev.copra.physics;

import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

/**
 * Finds the contacts that make a body catch between two tiles. A body sinks a little into its floor, and so meets the
 * side of the next tile, which is no part of the surface of the two together.
 */
final class Seams {
    /** How near two shapes must be to count as joined. */
    private static final double REACH = Units.metres(0.05);

    private static final double LEAST_SLOPE = 0.005;

    private final World<Rigid> world;
    private final Gjk gjk = new Gjk();
    private final Circle probe = new Circle(REACH);
    private final Transform probeAt = new Transform();

    Seams(World<Rigid> world) {
        this.world = world;
    }

    /** Tells whether a neighbour joins the ground at a contact and stands out further towards the mover. */
    boolean hide(Rigid ground, BodyFixture part, Vector2 near, Vector2 outward, PhysicsShape mover) {
        double surface =
                part.getShape().getFarthestPoint(outward, ground.getTransform()).dot(outward);
        Vector2 point = near.sum(outward.product(surface - near.dot(outward)));
        probeAt.setTranslation(point);
        for (CollisionItem<Rigid, BodyFixture> item :
                world.getBroadphaseDetector().detect(new AABB(point, REACH))) {
            Rigid neighbour = item.getBody();
            PhysicsShape shape = PhysicsShape.of(item.getFixture());
            boolean counts = !item.getFixture().equals(part)
                    && neighbour.type != PhysicsBody.Type.DYNAMIC
                    && neighbour.isEnabled()
                    && shape.collidesWith(mover)
                    && (!shape.isOneWay() || PhysicsShape.of(part).isOneWay());
            Convex convex = item.getFixture().getShape();
            if (counts && gjk.detect(probe, probeAt, convex, neighbour.getTransform())) {
                Vector2 toPeak = point.to(convex.getFarthestPoint(outward, neighbour.getTransform()));
                if (toPeak.dot(outward) > Math.max(REACH, LEAST_SLOPE * toPeak.getMagnitude())) {
                    return true;
                }
            }
        }
        return false;
    }
}
