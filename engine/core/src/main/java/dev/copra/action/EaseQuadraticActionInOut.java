package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#QUADRATIC_IN_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseQuadraticActionInOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseQuadraticActionInOut() {
        super(Easings.QUADRATIC_IN_OUT);
    }

    /** Creates an easing of an action. */
    public EaseQuadraticActionInOut(ActionInterval action) {
        super(action, Easings.QUADRATIC_IN_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseQuadraticActionInOut reverse() {
        return new EaseQuadraticActionInOut(getInnerAction().reverse());
    }
}
