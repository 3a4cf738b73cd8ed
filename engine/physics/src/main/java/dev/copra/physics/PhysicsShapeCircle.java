package dev.copra.physics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import java.util.List;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;

/** A disc. On a node that is stretched, it takes the larger of the two scales. */
@Scriptable(value = "cc", properties = false)
public final class PhysicsShapeCircle extends PhysicsShape {
    private final double radius;
    private final Vector2 centre;

    /** Creates one of the default material. */
    public PhysicsShapeCircle(float radius) {
        this(radius, PhysicsMaterial.DEFAULT);
    }

    /** Creates one on the node's centre. */
    public PhysicsShapeCircle(float radius, PhysicsMaterial material) {
        this(radius, material, Vec2.ZERO);
    }

    /** Creates one at an offset from the node's centre. */
    @Create
    public PhysicsShapeCircle(float radius, PhysicsMaterial material, Vec2 offset) {
        super(material);
        this.radius = Units.metres(Units.positive("radius", radius));
        centre = Units.metres(offset);
    }

    @Override
    List<Convex> parts(double scaleX, double scaleY) {
        Circle circle = new Circle(radius * Math.max(Math.abs(scaleX), Math.abs(scaleY)));
        circle.translate(centre.x * scaleX, centre.y * scaleY);
        return List.of(circle);
    }
}
