package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#EXPONENTIAL_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseExponentialOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseExponentialOut() {
        super(Easings.EXPONENTIAL_OUT);
    }

    /** Creates an easing of an action. */
    public EaseExponentialOut(ActionInterval action) {
        super(action, Easings.EXPONENTIAL_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the mirrored curve. */
    @Override
    public EaseExponentialIn reverse() {
        return new EaseExponentialIn(getInnerAction().reverse());
    }
}
