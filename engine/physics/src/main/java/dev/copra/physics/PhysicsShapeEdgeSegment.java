package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import java.util.List;

/** One line of no thickness. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsShapeEdgeSegment extends PhysicsShapeEdgeChain {
    /** Creates one of the default material. */
    public PhysicsShapeEdgeSegment(Vec2 from, Vec2 to) {
        this(from, to, PhysicsMaterial.DEFAULT);
    }

    /** Creates one between two different points. */
    @Create
    public PhysicsShapeEdgeSegment(Vec2 from, Vec2 to, PhysicsMaterial material) {
        super(List.of(from, to), material);
    }
}
