package dev.copra.physics;

import static java.util.Objects.requireNonNull;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.DetectFilter;
import org.dyn4j.world.World;

/** Finds shapes by place. A shape of several parts is given once. */
final class Queries {
    private final World<Rigid> world;
    private final DetectFilter<Rigid, BodyFixture> enabled = new DetectFilter<>(false, true, null);

    Queries(World<Rigid> world) {
        this.world = world;
    }

    List<PhysicsRayHit> ray(Vec2 from, Vec2 to) {
        Vector2 direction = Units.metres(from).to(Units.metres(to));
        double length = direction.normalize();
        if (length == 0) {
            return List.of();
        }
        var results = world.raycast(new Ray(Units.metres(from), direction), length, enabled);
        results.sort(Comparator.comparingDouble(result -> result.getRaycast().getDistance()));
        Map<PhysicsShape, PhysicsRayHit> hits = new LinkedHashMap<>();
        for (var result : results) {
            PhysicsShape shape = PhysicsShape.of(result.getFixture());
            var hit = result.getRaycast();
            hits.putIfAbsent(
                    shape,
                    new PhysicsRayHit(
                            requireNonNull(result.getBody().body.getOwner()),
                            shape,
                            Units.points(hit.getPoint()),
                            Units.direction(hit.getNormal().getNormalized()),
                            (float) (hit.getDistance() / length)));
        }
        return List.copyOf(hits.values());
    }

    List<PhysicsShape> rect(Rect rect) {
        // dyn4j has no rectangle without area.
        double least = Units.metres(0.001);
        Convex box = Geometry.createRectangle(
                Math.max(least, Math.abs(Units.metres(rect.width()))),
                Math.max(least, Math.abs(Units.metres(rect.height()))));
        Transform place = new Transform();
        place.setTranslation(Units.metres(new Vec2(rect.getMidX(), rect.getMidY())));
        Set<PhysicsShape> shapes = new LinkedHashSet<>();
        world.detect(box, place, enabled).forEach(result -> shapes.add(PhysicsShape.of(result.getFixture())));
        return List.copyOf(shapes);
    }
}
