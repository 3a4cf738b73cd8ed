package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#EXPONENTIAL_IN_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseExponentialInOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseExponentialInOut() {
        super(Easings.EXPONENTIAL_IN_OUT);
    }

    /** Creates an easing of an action. */
    public EaseExponentialInOut(ActionInterval action) {
        super(action, Easings.EXPONENTIAL_IN_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseExponentialInOut reverse() {
        return new EaseExponentialInOut(getInnerAction().reverse());
    }
}
