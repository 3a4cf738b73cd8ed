package dev.copra.app.internal.overlay;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.spi.Scripted;
import dev.copra.text.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The running nodes as a list that folds and scrolls, in which one can be chosen. */
final class TreeView {
    private static final float INDENT = 10;
    private static final float ARROW_WIDTH = 14;
    private static final int DEEPEST_INDENT = 12;

    private record Row(Node node, int depth) {}

    /** What the user has folded or unfolded. Otherwise only a scene's own children show. */
    private final Map<Node, Boolean> unfolded = new WeakHashMap<>();

    private final List<Row> rows = new ArrayList<>();
    private @Nullable Node chosen;
    private boolean revealing;

    /** The first row that shows; a slow wheel moves it by fractions. */
    private float top;

    /** Returns the chosen node, unless that has left the scene. */
    @Nullable
    Node chosen() {
        if (chosen != null && !chosen.isRunning()) {
            chosen = null;
        }
        return chosen;
    }

    /** Chooses a node, and brings its row into view. */
    void reveal(@Nullable Node node) {
        chosen = node;
        revealing = node != null;
        for (Node above = node == null ? null : node.getParent(); above != null; above = above.getParent()) {
            unfolded.put(above, true);
        }
    }

    void scroll(float byRows) {
        top += byRows;
    }

    /** Folds or unfolds the row at a point by its arrow, or else chooses it. */
    void press(Rect area, float x, float y) {
        int index = (int) top + (int) ((y - area.y()) / Sketch.LINE);
        if (index < 0 || index >= rows.size()) {
            return;
        }
        Row row = rows.get(index);
        if (x < left(area, row) + ARROW_WIDTH && row.node().getChildrenCount() > 0) {
            unfolded.put(row.node(), !isUnfolded(row));
        } else {
            chosen = row.node().equals(chosen) ? null : row.node();
        }
    }

    void draw(Sketch sketch, Rect area, List<? extends Node> roots) {
        rows.clear();
        list(roots, 0);
        int fitting = (int) (area.height() / Sketch.LINE);
        for (int index = 0; revealing && index < rows.size(); index++) {
            if (rows.get(index).node().equals(chosen) && (index < top || index >= top + fitting)) {
                top = index - (float) fitting / 2;
            }
        }
        revealing = false;
        top = Math.max(0, Math.min(top, rows.size() - fitting));
        int first = (int) top;
        for (int index = first; index < Math.min(rows.size(), first + fitting); index++) {
            drawRow(sketch, area, rows.get(index), area.y() + (index - first) * Sketch.LINE);
        }
        if (rows.size() > fitting && fitting > 0) {
            float height = Math.max(8, area.height() * fitting / rows.size());
            float y = area.y() + (area.height() - height) * first / (rows.size() - fitting);
            sketch.fill(new Rect(area.getMaxX() + 2, y, 3, height), Palette.DIM);
        }
    }

    /** Names a node without its {@code toString}, since no code of the game's may run for the overlay. */
    private static String describe(Node node) {
        Class<?> type = node.getClass();
        while (type.isAnonymousClass() || Scripted.class.isAssignableFrom(type)) {
            type = type.getSuperclass();
        }
        return type.getSimpleName()
                + (node.getName().isEmpty() ? "" : " \"" + node.getName() + "\"")
                + (node.getTag() == Node.INVALID_TAG ? "" : " #" + node.getTag())
                + (node instanceof Label label ? ": " + label.getString() : "");
    }

    private void drawRow(Sketch sketch, Rect area, Row row, float y) {
        Node node = row.node();
        float x = left(area, row);
        if (node.equals(chosen)) {
            sketch.fill(new Rect(area.x(), y, area.width(), Sketch.LINE), Palette.ON);
        }
        int children = node.getChildrenCount();
        if (children > 0) {
            sketch.fill(
                    isUnfolded(row)
                            ? List.of(new Vec2(x + 1, y + 5), new Vec2(x + 9, y + 5), new Vec2(x + 5, y + 11))
                            : List.of(new Vec2(x + 3, y + 4), new Vec2(x + 9, y + 8), new Vec2(x + 3, y + 12)),
                    Palette.DIM);
        }
        sketch.text(
                describe(node) + (children > 0 ? " (" + children + ")" : ""),
                x + ARROW_WIDTH,
                y,
                area.getMaxX() - x - ARROW_WIDTH,
                node.isVisible() ? Palette.TEXT : Palette.DIM);
    }

    private void list(List<? extends Node> nodes, int depth) {
        for (Node node : nodes) {
            Row row = new Row(node, depth);
            rows.add(row);
            if (node.getChildrenCount() > 0 && isUnfolded(row)) {
                list(node.getChildren(), depth + 1);
            }
        }
    }

    private boolean isUnfolded(Row row) {
        return unfolded.getOrDefault(row.node(), row.depth() == 0);
    }

    private static float left(Rect area, Row row) {
        return area.x() + Math.min(row.depth(), DEEPEST_INDENT) * INDENT;
    }
}
