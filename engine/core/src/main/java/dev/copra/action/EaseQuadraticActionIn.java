package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#QUADRATIC_IN}. */
@Scriptable(value = "cc", properties = false)
public class EaseQuadraticActionIn extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseQuadraticActionIn() {
        super(Easings.QUADRATIC_IN);
    }

    /** Creates an easing of an action. */
    public EaseQuadraticActionIn(ActionInterval action) {
        super(action, Easings.QUADRATIC_IN);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseQuadraticActionIn reverse() {
        return new EaseQuadraticActionIn(getInnerAction().reverse());
    }
}
