package dev.copra.scene;

import static java.util.Objects.requireNonNull;

import dev.copra.render.internal.Rgba;
import dev.copra.render.internal.Tints;
import dev.copra.scene.internal.Stage;

/** Passes down the tree what a node takes from its parent: colour, opacity and being held by a pause. */
final class Cascade {
    private Cascade() {}

    /** Works out a node's inherited state again, and that of its descendants as far as it changes. */
    static void refresh(Node node) {
        takeOpacityBack(node);
        Node parent = node.parent;
        int inherited = parent == null ? Rgba.WHITE : parent.displayedRgba | ~parent.cascadeMask;
        int displayed = Rgba.multiply(node.rgba, inherited);
        boolean held = node.isTreePaused() || (parent != null && parent.held);
        boolean passesOn = ((displayed ^ node.displayedRgba) & node.cascadeMask) != 0 || held != node.held;
        if (displayed != node.displayedRgba) {
            node.displayedRgba = displayed;
            if (node.visual != null) {
                node.visual.setTint(displayed);
            }
        }
        if (held != node.held) {
            node.held = held;
            if (node.work != null) {
                node.work.setHeld(held);
            }
        }
        if (passesOn) {
            refreshChildren(node);
        }
    }

    static void refreshChildren(Node node) {
        for (Node child = node.firstChild(); child != null; child = child.nextSibling) {
            refresh(child);
        }
    }

    /** Lets a fade keep a node's opacity in the draw tree, if only the node's own quad depends on it. */
    static void lendOpacity(Node node) {
        int cascading = node.cascadeMask | (node.parent == null ? 0 : node.parent.cascadeMask);
        if (node.stage != null
                && node.visual instanceof QuadVisual quad
                && quad.isPlain()
                && (cascading & Rgba.ALPHA) == 0) {
            node.stage.tree.paints.colors.setLent(node.slot, true);
        }
    }

    /** Returns the opacity in one of a node's colours, or in the draw tree while that has it. */
    static int opacity(Node node, int rgba) {
        Stage stage = node.stage;
        boolean isLent = stage != null && stage.tree.paints.colors.isLent(node.slot);
        return (isLent ? requireNonNull(stage).tree.paints.colors.get(node.slot) : rgba) & Rgba.ALPHA;
    }

    static void takeOpacityBack(Node node) {
        if (node.stage == null || !node.stage.tree.paints.colors.isLent(node.slot)) {
            return;
        }
        Tints tints = node.stage.tree.paints.colors;
        tints.setLent(node.slot, false);
        node.displayedRgba = tints.get(node.slot);
        node.rgba = (node.rgba & Rgba.COLOR) | (node.displayedRgba & Rgba.ALPHA);
        requireNonNull(node.visual).setTint(node.displayedRgba);
    }
}
