package dev.copra.scene;

import dev.copra.math.AffineTransform;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.internal.Poses;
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
        if (node.stage != null) {
            return node.stage.poses.get(node.slot, field);
        }
        return node.shape == null ? Shape.plain(field) : node.shape[field];
    }

    static void setPair(Node node, int xField, float x, float y) {
        Stage stage = node.stage;
        if (stage != null) {
            stage.thread.check();
            stage.poses.setPair(node.slot, xField, x, y);
        } else if (node.shape != null || x != Shape.plain(xField) || y != Shape.plain(xField + 1)) {
            float[] shape = shapeOf(node);
            shape[xField] = x;
            shape[xField + 1] = y;
        }
    }

    static void setPlacedByCorner(Node node, boolean byCorner) {
        node.checkThread();
        if (node.stage != null) {
            node.stage.poses.setPlacedByCorner(node.slot, byCorner);
        } else {
            shapeOf(node)[Shape.PLACED_BY_CORNER] = byCorner ? 1 : 0;
        }
    }

    /** Follows a change of the anchor or the size. */
    static void followPivot(Node node) {
        if (node.stage != null || node.shape != null) {
            setPair(node, Shape.PIVOT_X, node.anchorX * node.width, node.anchorY * node.height);
        }
    }

    /** Hands a node's pose to its new slot. A node that has never come back with a shape lets the array go. */
    static void push(Node node, Poses poses) {
        poses.setPosition(node.slot, node.x, node.y);
        if (node.shape == null) {
            followPivot(node);
        } else {
            poses.writeShape(node.slot, node.shape);
            node.shape = node.keepsShape ? node.shape : null;
        }
    }

    /** Takes a node's pose back from its slot. */
    static void pull(Node node, Poses poses) {
        node.x = poses.x(node.slot);
        node.y = poses.y(node.slot);
        if (node.shape != null || !poses.isPlain(node.slot)) {
            poses.readShape(node.slot, shapeOf(node));
            node.keepsShape = true;
        }
    }

    static AffineTransform toParent(Node node) {
        float[] m = new float[6];
        writeOwn(node, m);
        return new AffineTransform(m[0], m[1], m[2], m[3], m[4], m[5]);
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
            writeOwn(node, matrix);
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

    private static void writeOwn(Node node, float[] matrix) {
        if (node.stage != null) {
            node.stage.poses.toMatrix(node.slot, matrix);
        } else {
            Shape.toMatrix(shapeOf(node), 0, matrix);
        }
        matrix[4] += node.getPositionX();
        matrix[5] += node.getPositionY();
    }

    /** Most nodes are never turned or scaled, and so need no array. */
    private static float[] shapeOf(Node node) {
        if (node.shape == null) {
            node.shape = new float[Shape.LENGTH];
            Shape.reset(node.shape, 0);
            node.shape[Shape.PIVOT_X] = node.anchorX * node.width;
            node.shape[Shape.PIVOT_Y] = node.anchorY * node.height;
        }
        return node.shape;
    }
}
