package dev.copra.scene;

import dev.copra.render.internal.Rgba;

/** Passes down the tree what a node takes from its parent: colour, opacity and being held by a pause. */
final class Cascade {
    private Cascade() {}

    /** Works out a node's inherited state again, and that of its descendants as far as it changes. */
    static void refresh(Node node) {
        Node parent = node.parent;
        int inherited = parent == null ? Rgba.WHITE : parent.displayedRgba | ~parent.cascadeMask;
        int displayed = inherited == Rgba.WHITE ? node.rgba : Rgba.multiply(node.rgba, inherited);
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
}
