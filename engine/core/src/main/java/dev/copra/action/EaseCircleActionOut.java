package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#CIRCLE_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseCircleActionOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseCircleActionOut() {
        super(Easings.CIRCLE_OUT);
    }

    /** Creates an easing of an action. */
    public EaseCircleActionOut(ActionInterval action) {
        super(action, Easings.CIRCLE_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseCircleActionOut reverse() {
        return new EaseCircleActionOut(getInnerAction().reverse());
    }
}
