package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#EXPONENTIAL_IN}. */
@Scriptable(value = "cc", properties = false)
public class EaseExponentialIn extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseExponentialIn() {
        super(Easings.EXPONENTIAL_IN);
    }

    /** Creates an easing of an action. */
    public EaseExponentialIn(ActionInterval action) {
        super(action, Easings.EXPONENTIAL_IN);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the mirrored curve. */
    @Override
    public EaseExponentialOut reverse() {
        return new EaseExponentialOut(getInnerAction().reverse());
    }
}
