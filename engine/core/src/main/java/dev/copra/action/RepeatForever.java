package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Stretch;

/**
 * Runs an action again and again. Time left over from one round goes to the next, but a frame longer than a whole round
 * skips rounds. It has no end, so the compiler keeps it out of a sequence: start it from a {@link CallFunc} there.
 */
@Scriptable(value = "cc", properties = false)
public class RepeatForever extends Action {
    private ActionInterval action;

    /** Creates a loop of nothing. */
    @Create
    public RepeatForever() {
        this(new DelayTime());
    }

    /** Creates a loop of an action. */
    public RepeatForever(ActionInterval action) {
        this.action = action;
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        stop();
        this.action = action;
    }

    /** Returns the action that is repeated. */
    public final ActionInterval getInnerAction() {
        return action;
    }

    @Override
    protected final void onStart(Node target) {
        action.startWithTarget(target);
        action.loop = this;
    }

    @Override
    protected final void onStop(Node target) {
        action.loop = null;
        action.stop();
    }

    @Override
    public final void step(float dt) {
        int run = getRunNumber();
        action.step(dt);
        Node target = getTarget();
        if (target == null || getRunNumber() != run || !action.isDone()) {
            return;
        }
        float duration = action.getDuration();
        double over = Math.max(0, action.told() - duration);
        action.startWithTarget(target);
        if (duration > 0) {
            action.step((float) (over % duration));
        }
    }

    @Override
    public final boolean isDone() {
        return false;
    }

    /** Returns a loop of the action's reverse. */
    public RepeatForever reverse() {
        return new RepeatForever(action.reverse());
    }

    @Override
    public RepeatForever clone() {
        RepeatForever copy = (RepeatForever) super.clone();
        copy.action = action.clone();
        return copy;
    }

    @Override
    protected final boolean describeNext(Stretch next) {
        return action.describeNext(next);
    }

    final void innerChanged() {
        replan();
    }

    final double untoldSeconds() {
        return getUntoldSeconds();
    }
}
