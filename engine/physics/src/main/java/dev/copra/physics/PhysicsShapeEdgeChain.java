package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import java.util.List;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;

/** Lines of no thickness from point to point, solid from both sides. Repeat the first point to close the chain. */
@Scriptable(value = "cc", properties = false)
public sealed class PhysicsShapeEdgeChain extends PhysicsShape permits PhysicsShapeEdgeBox, PhysicsShapeEdgeSegment {
    private final Vector2[] points;
    private final boolean closed;

    /** Creates one of the default material. */
    public PhysicsShapeEdgeChain(List<Vec2> points) {
        this(points, PhysicsMaterial.DEFAULT);
    }

    /** Creates one from at least two points. */
    @Create
    public PhysicsShapeEdgeChain(List<Vec2> points, PhysicsMaterial material) {
        this(points, material, false);
    }

    PhysicsShapeEdgeChain(List<Vec2> points, PhysicsMaterial material, boolean closed) {
        super(material);
        this.points = Outlines.distinct(points, closed);
        this.closed = closed;
    }

    @Override
    final List<Convex> parts(double scaleX, double scaleY) {
        return Outlines.edges(points, closed, scaleX, scaleY);
    }

    @Override
    final boolean isEdge() {
        return true;
    }
}
