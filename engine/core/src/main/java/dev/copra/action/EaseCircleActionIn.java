package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#CIRCLE_IN}. */
@Scriptable(value = "cc", properties = false)
public class EaseCircleActionIn extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseCircleActionIn() {
        super(Easings.CIRCLE_IN);
    }

    /** Creates an easing of an action. */
    public EaseCircleActionIn(ActionInterval action) {
        super(action, Easings.CIRCLE_IN);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseCircleActionIn reverse() {
        return new EaseCircleActionIn(getInnerAction().reverse());
    }
}
