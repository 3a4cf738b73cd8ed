package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Size;
import dev.copra.math.Vec2;

/** A solid rectangle. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsShapeBox extends PhysicsShapePolygon {
    /** Creates one of the default material. */
    public PhysicsShapeBox(Size size) {
        this(size, PhysicsMaterial.DEFAULT);
    }

    /** Creates one on the node's centre. */
    public PhysicsShapeBox(Size size, PhysicsMaterial material) {
        this(size, material, Vec2.ZERO);
    }

    /** Creates one whose centre is at an offset from the node's. */
    @Create
    public PhysicsShapeBox(Size size, PhysicsMaterial material, Vec2 offset) {
        super(Outlines.corners(size, offset), material);
    }
}
