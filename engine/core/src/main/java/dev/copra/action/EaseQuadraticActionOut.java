package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#QUADRATIC_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseQuadraticActionOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseQuadraticActionOut() {
        super(Easings.QUADRATIC_OUT);
    }

    /** Creates an easing of an action. */
    public EaseQuadraticActionOut(ActionInterval action) {
        super(action, Easings.QUADRATIC_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseQuadraticActionOut reverse() {
        return new EaseQuadraticActionOut(getInnerAction().reverse());
    }
}
