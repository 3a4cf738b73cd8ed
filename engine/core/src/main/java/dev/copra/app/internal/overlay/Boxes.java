package dev.copra.app.internal.overlay;

import dev.copra.math.AffineTransform;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.internal.Viewport;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a game's nodes are in the frame: to outline them, and to find the one under the pointer. */
final class Boxes {
    /** More outlines than this hide the game, and slow it down. */
    private static final int MOST_OUTLINES = 2000;

    private final Viewport view;
    private int outlines;

    Boxes(Viewport view) {
        this.view = view;
    }

    /** Outlines the visible nodes that have a size. */
    void outline(Sketch sketch, List<? extends Node> roots) {
        outlines = 0;
        outlineUnder(sketch, roots);
    }

    /** Marks a node's box and its anchor point. */
    void highlight(Sketch sketch, Node node) {
        List<Vec2> corners = corners(node);
        if (corners != null) {
            sketch.fill(corners, Palette.CHOSEN_FILL);
            sketch.outline(corners, 2, Palette.CHOSEN);
        }
        sketch.dot(toFrame(node.convertToWorldSpace(node.getAnchorPointInPoints())), 3, Palette.CHOSEN);
    }

    /**
     * Returns the smallest visible node at a point of the frame, or the next larger if the chosen one is there. The
     * frontmost would nearly always be a layer that covers the screen.
     */
    @Nullable
    Node pick(List<? extends Node> roots, float x, float y, @Nullable Node chosen) {
        List<Node> hits = new ArrayList<>();
        collect(roots, view.toDesign(x, y), hits);
        Collections.reverse(hits);
        hits.sort(Comparator.comparingDouble(Boxes::area));
        return hits.isEmpty() ? null : hits.get((hits.indexOf(chosen) + 1) % hits.size());
    }

    private void outlineUnder(Sketch sketch, List<? extends Node> nodes) {
        for (Node node : nodes) {
            if (outlines == MOST_OUTLINES) {
                return;
            }
            if (node.isVisible()) {
                List<Vec2> corners = corners(node);
                if (corners != null) {
                    outlines++;
                    sketch.outline(corners, 1, Palette.BOUNDS);
                }
                outlineUnder(sketch, node.getChildren());
            }
        }
    }

    private static void collect(List<? extends Node> nodes, Vec2 point, List<Node> hits) {
        for (Node node : nodes) {
            if (node.isVisible()) {
                if (area(node) > 0 && node.hitTest(point)) {
                    hits.add(node);
                }
                collect(node.getChildren(), point, hits);
            }
        }
    }

    private static float area(Node node) {
        AffineTransform world = node.getNodeToWorldTransform();
        Size size = node.getContentSize();
        return Math.abs(size.width() * size.height() * (world.a() * world.d() - world.b() * world.c()));
    }

    private @Nullable List<Vec2> corners(Node node) {
        if (!(area(node) > 0)) {
            return null;
        }
        AffineTransform world = node.getNodeToWorldTransform();
        Size size = node.getContentSize();
        return List.of(
                toFrame(world.apply(Vec2.ZERO)),
                toFrame(world.apply(new Vec2(size.width(), 0))),
                toFrame(world.apply(new Vec2(size.width(), size.height()))),
                toFrame(world.apply(new Vec2(0, size.height()))));
    }

    private Vec2 toFrame(Vec2 point) {
        return new Vec2(
                view.left() + point.x() * view.scaleX(),
                view.frameHeight() - view.bottom() - point.y() * view.scaleY());
    }
}
