package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easing;
import dev.copra.math.Easings;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Stretch;

/** Runs an action along an easing curve. The subclasses are cocos2d's names for the usual curves. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ActionEase extends ActionInterval {
    private ActionInterval action;
    private Easing easing;

    /** Creates an easing of nothing. */
    @Create
    public ActionEase() {
        this(Easings.LINEAR);
    }

    /** Creates an easing of an action. */
    public ActionEase(ActionInterval action, Easing easing) {
        super(action.getDuration());
        this.action = action;
        this.easing = easing;
    }

    ActionEase(Easing easing) {
        this(new DelayTime(), easing);
    }

    /** Takes the action and the curve. */
    @Create
    public final void initWithEasing(ActionInterval action, Easing easing) {
        setInnerAction(action);
        this.easing = easing;
    }

    /** Returns the action that is eased. */
    public final ActionInterval getInnerAction() {
        return action;
    }

    final void setInnerAction(ActionInterval action) {
        stop();
        this.action = action;
        setDuration(action.getDuration());
    }

    @Override
    protected final void onStart(Node target) {
        action.startWithTarget(target);
    }

    @Override
    protected final void onStop(Node target) {
        action.stop();
    }

    @Override
    public final void update(float time) {
        action.update(time == 1 ? 1 : easing.apply(time));
    }

    /** Returns the action's reverse, along the mirrored curve. */
    @Override
    public ActionEase reverse() {
        return mirroring(action.reverse());
    }

    @Override
    public ActionEase clone() {
        ActionEase copy = (ActionEase) super.clone();
        copy.action = action.clone();
        return copy;
    }

    @Override
    final boolean describe(Stretch next, double start, double length) {
        if (!((action instanceof LinearAction || action instanceof FadeTo) && action.describe(next, start, length))) {
            return false;
        }
        next.setEasing(easing);
        return true;
    }

    final ActionEase mirroring(ActionInterval other) {
        return new ActionEase(other, easing.mirrored());
    }
}
