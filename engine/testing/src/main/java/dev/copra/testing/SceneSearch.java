package dev.copra.testing;

import dev.copra.app.Director;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.transition.TransitionScene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** Finds nodes in a scene, and shows the tree when it cannot. */
final class SceneSearch {
    private static final int MOST_LINES = 200;

    private final List<Entry> entries = new ArrayList<>();

    /** Searches a scene; for a transition, the one that it leads to. */
    SceneSearch(@Nullable Node running) {
        Node scene = running instanceof TransitionScene transition ? transition.getInScene() : running;
        Deque<Entry> pending = new ArrayDeque<>();
        if (scene != null) {
            pending.push(new Entry(scene, 0));
        }
        while (!pending.isEmpty()) {
            Entry entry = pending.pop();
            entries.add(entry);
            List<Node> children = entry.node().getChildren();
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(new Entry(children.get(i), entry.depth() + 1));
            }
        }
    }

    /** Returns the middle of a node in the design, or fails if no player could touch it there. */
    static Vec2 middleOf(Node node, Director director) {
        if (!node.isRunning()) {
            throw new AssertionFailedError(
                    describe(node) + " cannot be tapped, because it is not in the running scene. "
                            + new SceneSearch(director.getRunningScene()).tree());
        }
        Size size = node.getContentSize();
        Vec2 middle = node.convertToWorldSpace(new Vec2(size.width() / 2, size.height() / 2));
        Rect visible = director.getOpenGLView().getVisibleRect();
        if (!visible.containsPoint(middle)) {
            throw new AssertionFailedError(describe(node) + " cannot be tapped, because its middle, " + middle
                    + ", is off the screen, which shows " + visible + ".");
        }
        return middle;
    }

    <N extends Node> List<N> all(Class<N> type, @Nullable String name) {
        return entries.stream()
                .map(Entry::node)
                .filter(node -> type.isInstance(node) && (name == null || name.equals(node.getName())))
                .map(type::cast)
                .toList();
    }

    <N extends Node> N one(Class<N> type, @Nullable String name) {
        List<N> found = all(type, name);
        if (found.size() == 1) {
            return found.get(0);
        }
        String wanted = nameOf(type) + (name == null ? "" : " named \"" + name + "\"");
        String result = found.isEmpty() ? "none. " : found.size() + "; findAll returns them all. ";
        throw new AssertionFailedError("Expected one " + wanted + ", but found " + result + tree());
    }

    private String tree() {
        if (entries.isEmpty()) {
            return "No scene is running: show one first.";
        }
        String more = entries.size() > MOST_LINES ? "\n  and " + (entries.size() - MOST_LINES) + " more" : "";
        return entries.stream()
                .limit(MOST_LINES)
                .map(entry -> "  ".repeat(entry.depth() + 1) + describe(entry.node()))
                .collect(Collectors.joining("\n", "The running scene is:\n", more));
    }

    private static String describe(Node node) {
        return nameOf(node.getClass())
                + (node.getName().isEmpty() ? "" : " \"" + node.getName() + "\"")
                + " at (" + node.getPositionX() + ", " + node.getPositionY() + ")"
                + (node.isVisible() ? "" : ", hidden");
    }

    private static String nameOf(Class<?> type) {
        Class<?> parent = type.getSuperclass();
        return type.isAnonymousClass() && parent != null ? "anonymous " + nameOf(parent) : type.getSimpleName();
    }

    private record Entry(Node node, int depth) {}
}
