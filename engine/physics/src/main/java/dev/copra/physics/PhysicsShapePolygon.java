package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import java.util.List;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;

/** A solid polygon, which may be concave. */
@Scriptable(value = "cc", properties = false)
public sealed class PhysicsShapePolygon extends PhysicsShape permits PhysicsShapeBox {
    private final List<Vector2[]> parts;

    /** Creates one of the default material. */
    public PhysicsShapePolygon(List<Vec2> points) {
        this(points, PhysicsMaterial.DEFAULT);
    }

    /** Creates one from up to 1000 points, in either direction around an outline that does not cross itself. */
    @Create
    public PhysicsShapePolygon(List<Vec2> points, PhysicsMaterial material) {
        super(material);
        parts = Outlines.split(points);
    }

    @Override
    final List<Convex> parts(double scaleX, double scaleY) {
        return Outlines.polygons(parts, scaleX, scaleY);
    }
}
