package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Size;
import dev.copra.math.Vec2;

/** The four walls of a hollow rectangle around the node's centre. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsShapeEdgeBox extends PhysicsShapeEdgeChain {
    /** Creates one of the default material. */
    public PhysicsShapeEdgeBox(Size size) {
        this(size, PhysicsMaterial.DEFAULT);
    }

    /** Creates one of a material. */
    @Create
    public PhysicsShapeEdgeBox(Size size, PhysicsMaterial material) {
        super(Outlines.corners(size, Vec2.ZERO), material, true);
    }
}
