package dev.copra.scene;

import dev.copra.math.AffineTransform;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.internal.Shape;
import dev.copra.scene.internal.Space;
import dev.copra.scene.internal.Stage;
import java.util.Arrays;

/**
 * A node's place in its parent and in the world. While the node is on a stage its position and shape live in the draw
 * tree's arrays, where actions can reach them without it; otherwise they live in its own fields.
 */
final class Transforms {
    private Transforms() {}

    static float get(Node node, int field) {
        return node.stage == null ? node.shape[field] : node.stage.poses.get(node.slot, field);
    }

    static void setPair(Node node, int xField, float x, float y) {
        Stage stage = node.stage;
        if (stage == null) {
            node.shape[xField] = x;
            node.shape[xField + 1] = y;
        } else {
            stage.thread.check();
            stage.poses.setPair(node.slot, xField, x, y);
        }
    }

    static void setPlacedByCorner(Node node, boolean byCorner) {
        node.checkThread();
        pull(node);
        node.shape[Shape.PLACED_BY_CORNER] = byCorner ? 1 : 0;
        if (node.stage != null) {
            node.stage.poses.writeShape(node.slot, node.shape);
        }
    }

    /** Brings the node's own fields up to date. */
    static void pull(Node node) {
        if (node.stage != null) {
            node.x = node.getPositionX();
            node.y = node.getPositionY();
            node.stage.poses.readShape(node.slot, node.shape);
        }
    }

    static AffineTransform toParent(Node node) {
        pull(node);
        float[] m = new float[6];
        Shape.toMatrix(node.shape, 0, m);
        return new AffineTransform(m[0], m[1], m[2], m[3], m[4] + node.x, m[5] + node.y);
    }

    static AffineTransform toWorld(Node node) {
        float[] m = new float[6];
        write(node, Space.SCREEN, m, new float[6]);
        return new AffineTransform(m[0], m[1], m[2], m[3], m[4], m[5]);
    }

    /** Writes a, b, c, d, tx and ty of a node's mapping to a space, allocating nothing; it overwrites the spare array. */
    static void write(Node node, Space space, float[] world, float[] spare) {
        Arrays.fill(world, 0);
        world[0] = 1;
        world[3] = 1;
        for (Node above = node; above != null; above = above.parent) {
            writeStep(above, space, spare);
            for (int at = 0; at < 6; at += 2) {
                float x = world[at];
                float y = world[at + 1];
                world[at] = spare[0] * x + spare[2] * y;
                world[at + 1] = spare[1] * x + spare[3] * y;
            }
            world[4] += spare[4];
            world[5] += spare[5];
            if (space == Space.PARENT || (space == Space.CAMERA && above.parent instanceof Camera2D)) {
                return;
            }
        }
    }

    /** Writes a node's mapping to its parent, as a space counts it. */
    private static void writeStep(Node node, Space space, float[] matrix) {
        AffineTransform rest = space != Space.SCREEN && node instanceof Scene scene ? scene.restingPose : null;
        if (rest == null) {
            pull(node);
            Shape.toMatrix(node.shape, 0, matrix);
            matrix[4] += node.x;
            matrix[5] += node.y;
        } else {
            matrix[0] = rest.a();
            matrix[1] = rest.b();
            matrix[2] = rest.c();
            matrix[3] = rest.d();
            matrix[4] = rest.tx();
            matrix[5] = rest.ty();
        }
    }

    static Rect contentBox(Node node) {
        Size size = node.getContentSize();
        return new Rect(0, 0, size.width(), size.height());
    }

    static boolean hits(Node node, Vec2 worldPoint) {
        for (Node above = node; above != null; above = above.parent) {
            boolean clips = above.visual != null && above.visual.clipsTouches();
            if (!above.isVisible() || (clips && !boxHolds(above, worldPoint))) {
                return false;
            }
        }
        return boxHolds(node, worldPoint);
    }

    private static boolean boxHolds(Node node, Vec2 worldPoint) {
        return contentBox(node).containsPoint(node.convertToNodeSpace(worldPoint));
    }
}
