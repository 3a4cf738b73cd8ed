package dev.copra.scene;

import dev.copra.scene.internal.Companion;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Moment;
import dev.copra.scene.internal.Stage;
import dev.copra.scene.internal.Staged;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Takes nodes through entering, leaving and cleanup, a parent before its children. Any hook may edit the tree, so every
 * step first checks that it still applies; that makes each happen once, whoever gets to it first.
 */
final class Lifecycle {
    enum Phase {
        OUT,
        /** Its own enter hooks are running, and its children wait for them. */
        ARRIVING,
        ENTERED,
        /** Its transition has finished. */
        SETTLED,
        LEAVING
    }

    private Lifecycle() {}

    static void follow(Node root, Cue cue, Stage stage) {
        switch (cue) {
            case STACKED -> root.cleanedUp = false;
            case ENTER -> {
                Tree.attachRoot(root, stage);
                enter(root, stage);
            }
            case ENTER_TRANSITION_DID_FINISH -> settle(root);
            case EXIT_TRANSITION_DID_START -> leave(root);
            case EXIT -> {
                try {
                    exit(root);
                } finally {
                    Tree.detach(root);
                }
            }
            case LIFTED -> ((Scene) root).restingPose = Transforms.toParent(root);
            case PUT_BACK -> ((Scene) root).restingPose = null;
            case CLEANUP -> cleanup(root);
            case BACKGROUND -> broadcast(root, Moment.BACKGROUND);
            case FOREGROUND -> broadcast(root, Moment.FOREGROUND);
            case PIXEL_SCALE_CHANGED -> Tree.repaint(root);
        }
    }

    /** Brings a new child level with its parent. */
    static void catchUp(Node child, Node parent) {
        if (parent.stage != null && admitsChildren(parent)) {
            enter(child, parent.stage);
            if (isChild(child, parent) && hasSettled(parent)) {
                settle(child);
            }
        }
    }

    private static void enter(Node node, Stage stage) {
        // The hooks of a node that is being removed may make its parent enter; it must not come along.
        if (node.phase != Phase.OUT || node.departing) {
            return;
        }
        node.cleanedUp = false;
        if (node.work != null) {
            node.work.setPaused(false);
        }
        boolean firstEntry = !node.ready;
        if (firstEntry) {
            node.ready = true;
            Node parent = node.parent;
            run(node, Moment.READY);
            boolean moved = !Objects.equals(node.parent, parent) || node.stage == null || node.phase != Phase.OUT;
            if (moved || (parent != null && !admitsChildren(parent))) {
                return;
            }
        }
        node.phase = Phase.ARRIVING;
        if (node.work != null || node.hooks.hasWork()) {
            node.work().start(stage);
        }
        run(node, Moment.ENTER);
        if (isAccompanied(node) && node.phase == Phase.ARRIVING) {
            tell(node, Moment.ENTER, () -> enterChildren(node, stage, firstEntry));
        }
        enterChildren(node, stage, firstEntry);
    }

    private static void enterChildren(Node node, Stage stage, boolean firstEntry) {
        Components.follow(node);
        if (node.phase != Phase.ARRIVING) {
            return;
        }
        node.phase = Phase.ENTERED;
        for (Node child : firstEntry ? node.childrenInOrderAdded() : node.childrenInDrawingOrder()) {
            if (isChild(child, node) && admitsChildren(node)) {
                enter(child, stage);
            }
        }
    }

    private static void settle(Node node) {
        if (node.phase != Phase.ENTERED) {
            return;
        }
        node.phase = Phase.SETTLED;
        run(node, Moment.ENTER_TRANSITION_DID_FINISH);
        if (isAccompanied(node) && node.phase == Phase.SETTLED) {
            tell(node, Moment.ENTER_TRANSITION_DID_FINISH, () -> settleChildren(node));
        }
        settleChildren(node);
    }

    private static void settleChildren(Node node) {
        for (Node child : node.childrenInDrawingOrder()) {
            if (isChild(child, node) && hasSettled(node)) {
                settle(child);
            }
        }
    }

    static void leave(Node node) {
        if (node.phase == Phase.OUT) {
            return;
        }
        if (node.phase != Phase.LEAVING) {
            node.phase = Phase.LEAVING;
            run(node, Moment.EXIT_TRANSITION_DID_START);
            if (isAccompanied(node)) {
                tell(node, Moment.EXIT_TRANSITION_DID_START, () -> leaveChildren(node));
            }
        }
        leaveChildren(node);
    }

    private static void leaveChildren(Node node) {
        for (Node child : node.childrenInDrawingOrder()) {
            if (isChild(child, node) && node.phase == Phase.LEAVING) {
                leave(child);
            }
        }
    }

    static void exit(Node node) {
        if (node.phase != Phase.OUT) {
            node.phase = Phase.OUT;
            if (node.work != null) {
                node.work.stop();
            }
            run(node, Moment.EXIT);
            Components.follow(node);
            if (isAccompanied(node)) {
                tell(node, Moment.EXIT, () -> exitChildren(node));
            }
        }
        // Also for a node that is already out: its own exit hook may be removing it before its children have left.
        exitChildren(node);
    }

    private static void exitChildren(Node node) {
        for (Node child : node.childrenInDrawingOrder()) {
            if (isChild(child, node) && node.phase == Phase.OUT && node.stage != null) {
                exit(child);
            }
        }
    }

    static void cleanup(Node node) {
        if (node.phase != Phase.OUT) {
            return;
        }
        if (node.work != null) {
            node.work.clear();
        }
        if (!node.cleanedUp) {
            node.cleanedUp = true;
            run(node, Moment.CLEANUP);
            if (isAccompanied(node)) {
                tell(node, Moment.CLEANUP, () -> cleanChildrenUp(node));
            }
            // What the hooks scheduled or unscheduled must not carry over into a pooled node's next life.
            if (node.work != null && node.cleanedUp) {
                node.work.clear();
            }
        }
        cleanChildrenUp(node);
    }

    private static void cleanChildrenUp(Node node) {
        for (Node child : node.childrenInDrawingOrder()) {
            if (isChild(child, node) && node.phase == Phase.OUT) {
                cleanup(child);
            }
        }
    }

    /** Reaches the nodes of a tree that have been made ready, running or not. */
    private static void broadcast(Node root, Moment moment) {
        List<Node> listening = new ArrayList<>();
        collect(root, moment, listening);
        for (Node node : listening) {
            if (Tree.rootOf(node).equals(root)) {
                run(node, moment);
            }
        }
    }

    private static void collect(Node node, Moment moment, List<Node> listening) {
        if (node.ready && node.hooks.lifecycle.stream().anyMatch(hook -> hook.moment() == moment)) {
            listening.add(node);
        }
        for (Node child : node.childrenInDrawingOrder()) {
            collect(child, moment, listening);
        }
    }

    private static void run(Node node, Moment moment) {
        Phase phase = node.phase;
        // A node that an enter hook removed has exited, and must hear nothing more of its entry.
        boolean interruptible = moment == Moment.ENTER || moment == Moment.ENTER_TRANSITION_DID_FINISH;
        List<NodeHooks.Lifecycle> hooks = node.hooks.lifecycle;
        for (int i = 0; i < hooks.size(); i++) {
            if (hooks.get(i).moment() == moment && (node.phase == phase || !interruptible)) {
                hooks.get(i).hook().call(node, node.stageOrCurrent().services);
            }
        }
        Runnable callback = node.extras == null ? null : node.extras.callback(moment);
        if (callback != null && (node.phase == phase || !interruptible)) {
            callback.run();
        }
    }

    private static boolean isAccompanied(Node node) {
        return Staged.companionOf(node) != null;
    }

    private static void tell(Node node, Moment moment, Runnable passOn) {
        for (Companion each = Staged.companionOf(node); each != null; each = each.next()) {
            each.hear(moment, passOn);
        }
    }

    private static boolean isChild(Node child, Node parent) {
        return parent.equals(child.parent);
    }

    private static boolean admitsChildren(Node node) {
        return node.phase != Phase.OUT && node.phase != Phase.ARRIVING;
    }

    private static boolean hasSettled(Node node) {
        return node.phase == Phase.SETTLED || node.phase == Phase.LEAVING;
    }
}
