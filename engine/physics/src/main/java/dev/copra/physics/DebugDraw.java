package dev.copra.physics;

import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.scene.DrawNode;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;

/** Outlines what the simulation sees, over the children of the world's owner. */
final class DebugDraw {
    private static final Color4B FIXED = new Color4B(80, 220, 120, 255);
    private static final Color4B DYNAMIC = new Color4B(255, 110, 100, 255);
    private static final Color4B SENSOR = new Color4B(250, 220, 80, 255);
    private static final Color4B JOINT = new Color4B(110, 180, 255, 255);

    final DrawNode canvas = new DrawNode();

    void draw(Node owner, List<Rigid> bodies, List<PhysicsJoint> joints) {
        if (canvas.getParent() == null) {
            owner.addChild(canvas, Integer.MAX_VALUE);
        }
        canvas.clear();
        for (Rigid rigid : bodies) {
            if (rigid.isEnabled()) {
                rigid.getFixtures().forEach(part -> draw(rigid, part));
            }
        }
        for (PhysicsJoint joint : joints) {
            List<Vec2> path = joint.path();
            if (!path.isEmpty()) {
                canvas.drawPoly(path, false, JOINT);
                path.forEach(point -> canvas.drawDot(point, 3, JOINT));
            }
        }
    }

    private void draw(Rigid rigid, BodyFixture part) {
        Color4B color = PhysicsShape.of(part).isSensor() ? SENSOR : rigid.body.isDynamic() ? DYNAMIC : FIXED;
        if (part.getShape() instanceof Circle circle) {
            Vec2 centre = Units.points(rigid.getWorldPoint(circle.getCenter()));
            Vec2 rim = Units.points(rigid.getWorldPoint(circle.getCenter().sum(circle.getRadius(), 0)));
            canvas.drawCircle(centre, centre.distance(rim), color);
            canvas.drawLine(centre, rim, color);
            return;
        }
        List<Vec2> corners = new ArrayList<>();
        for (Vector2 corner : ((Wound) part.getShape()).getVertices()) {
            corners.add(Units.points(rigid.getWorldPoint(corner)));
        }
        canvas.drawPoly(corners, corners.size() > 2, color);
    }
}
