package dev.copra.scene;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import org.jspecify.annotations.Nullable;

/** Controls the actions of any node. It steps them at the start of each frame, before every update. */
@Service
@Scriptable(value = "cc", properties = false)
public final class ActionManager {
    /** For the engine. A game asks the Director for its manager. */
    @Hidden
    public ActionManager() {}

    /** Starts an action on a node, as {@link Node#runAction} does. */
    public void addAction(Action action, Node target) {
        target.runAction(action);
    }

    /** Stops an action, whichever node runs it. */
    public void removeAction(Action action) {
        Node target = action.getTarget();
        if (target != null) {
            target.stopAction(action);
        }
    }

    /** Stops a node's first action with a tag. */
    public void removeActionByTag(int tag, Node target) {
        target.stopActionByTag(tag);
    }

    /** Stops a node's actions. */
    public void removeAllActionsFromTarget(Node target) {
        target.stopAllActions();
    }

    /** Returns a node's first action with a tag, or null. */
    public @Nullable Action getActionByTag(int tag, Node target) {
        return target.getActionByTag(tag);
    }

    /** Returns how many actions a node has. */
    public int getNumberOfRunningActionsInTarget(Node target) {
        return target.getNumberOfRunningActions();
    }

    /** Holds a node's actions, but not its updates, timers or listeners. */
    public void pauseTarget(Node target) {
        target.work().actions().setPaused(true);
    }

    /** Lets a node's actions go on. */
    public void resumeTarget(Node target) {
        target.work().actions().setPaused(false);
    }
}
