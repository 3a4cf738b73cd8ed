package dev.copra.scene;

import static java.util.Objects.requireNonNull;

import dev.copra.render.internal.DrawTree;
import dev.copra.scene.internal.Stage;

/** Links and unlinks nodes, and keeps the draw tree in step with those that are on a stage. */
final class Tree {
    private Tree() {}

    static void checkCanAdd(Node parent, Node child) {
        if (child.parent != null) {
            throw new IllegalStateException("Cannot add " + child + " to " + parent + ": it is already a child of "
                    + child.parent + ". Call removeFromParent() on it first, or create another node.");
        }
        if (child.equals(parent) || (child.children != null && rootOf(parent).equals(child))) {
            throw new IllegalStateException("Cannot add " + child + " to " + parent
                    + ": a node cannot lie under itself. Add it to a node outside its own subtree.");
        }
        if (child.stage != null) {
            throw new IllegalStateException("Cannot add " + child + " to " + parent
                    + ": it is the running scene. Use the Director to change scenes.");
        }
    }

    static void add(Node parent, Node child) {
        if (parent.children == null) {
            parent.children = new ChildList();
        }
        parent.children.add(child);
        child.parent = parent;
        parent.adopt(child);
        child.cleanedUp = false;
        Cascade.refresh(child);
        if (parent.stage != null) {
            attach(child, parent.stage, parent.slot);
            Lifecycle.catchUp(child, parent);
        }
    }

    static void remove(Node parent, Node child, boolean cleanup) {
        // A hook along the way may itself remove the child, and even add it again.
        int removals = child.removals;
        child.departing = true;
        try {
            Lifecycle.leave(child);
            if (child.removals == removals) {
                Lifecycle.exit(child);
            }
            if (child.removals == removals && cleanup) {
                Lifecycle.cleanup(child);
            }
        } finally {
            child.departing = false;
        }
        if (child.removals == removals) {
            child.removals++;
            detach(child);
            requireNonNull(parent.children).remove(child);
            child.parent = null;
            Cascade.refresh(child);
        }
    }

    static void reorder(Node node, int z) {
        node.localZ = z;
        if (node.parent != null) {
            requireNonNull(node.parent.children).arrive(node);
            if (node.stage != null) {
                node.stage.tree.reorder(node.slot, z);
                node.stage.events.nodesReordered();
            }
        }
    }

    static Node rootOf(Node node) {
        Node root = node;
        while (root.parent != null) {
            root = root.parent;
        }
        return root;
    }

    static void attachRoot(Node root, Stage stage) {
        if (root.parent != null || root.stage != null) {
            throw new IllegalStateException("Cannot run " + root + ": it is already "
                    + (root.parent != null ? "a child of " + root.parent : "running") + ". Create another scene.");
        }
        attach(root, stage, DrawTree.ROOT);
    }

    static void detach(Node node) {
        Stage stage = node.stage;
        if (stage == null) {
            return;
        }
        for (Node child = node.firstChild(); child != null; child = child.nextSibling) {
            detach(child);
        }
        if (node.phase != Lifecycle.Phase.OUT) {
            // Only an exit hook that threw leaves a node running; nothing may be left pointing at its slot.
            node.phase = Lifecycle.Phase.OUT;
            if (node.work != null) {
                node.work.stop();
            }
        }
        Cascade.takeOpacityBack(node);
        if (node.visual != null) {
            node.visual.detach();
        }
        Transforms.pull(node, stage.poses);
        stage.tree.remove(node.slot);
        node.stage = null;
    }

    static void repaint(Node node) {
        if (node.visual != null && node.visual.dependsOnPixelScale()) {
            node.visual.repaint();
        }
        for (Node child = node.firstChild(); child != null; child = child.nextSibling) {
            repaint(child);
        }
    }

    private static void attach(Node node, Stage stage, int parentSlot) {
        DrawTree tree = stage.tree;
        node.slot = tree.addChild(parentSlot, node.localZ);
        node.stage = stage;
        Transforms.push(node, tree.poses);
        if (!node.isVisible()) {
            tree.setVisible(node.slot, false);
        }
        if (node.getGlobalZOrder() != 0) {
            tree.setGlobalZ(node.slot, node.getGlobalZOrder());
        }
        if (node.visual != null) {
            node.visual.attach(stage, node.slot);
        }
        for (Node child : node.childrenInDrawingOrder()) {
            attach(child, stage, node.slot);
        }
    }
}
