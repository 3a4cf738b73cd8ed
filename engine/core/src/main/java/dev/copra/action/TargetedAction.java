package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/** Runs an action on another node, as a part of this node's own. It is this node that pauses and stops it. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class TargetedAction extends ActionInterval {
    private @Nullable Node forcedTarget;
    FiniteTimeAction action = new DelayTime();

    /** Creates one that runs nothing. */
    @Create
    public TargetedAction() {}

    /** Creates one that runs an action on a node. */
    public TargetedAction(Node target, FiniteTimeAction action) {
        initWithTarget(target, action);
    }

    /** Takes the other node and the action. */
    @Create
    public final void initWithTarget(Node target, FiniteTimeAction action) {
        stop();
        forcedTarget = target;
        this.action = action;
        setDuration(action.getDuration());
    }

    /** Returns the other node. */
    public final @Nullable Node getForcedTarget() {
        return forcedTarget;
    }

    @Override
    protected final void onStart(Node target) {
        action.startWithTarget(forcedTarget != null ? forcedTarget : target);
    }

    @Override
    protected final void onStop(Node target) {
        action.stop();
    }

    @Override
    public final void update(float time) {
        action.update(time);
    }

    @Override
    public TargetedAction reverse() {
        TargetedAction reverse = clone();
        reverse.action = action.reverse();
        return reverse;
    }

    @Override
    public TargetedAction clone() {
        TargetedAction copy = (TargetedAction) super.clone();
        copy.action = action.clone();
        return copy;
    }
}
