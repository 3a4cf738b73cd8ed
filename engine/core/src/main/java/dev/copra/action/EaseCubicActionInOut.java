package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#CUBIC_IN_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseCubicActionInOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseCubicActionInOut() {
        super(Easings.CUBIC_IN_OUT);
    }

    /** Creates an easing of an action. */
    public EaseCubicActionInOut(ActionInterval action) {
        super(action, Easings.CUBIC_IN_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseCubicActionInOut reverse() {
        return new EaseCubicActionInOut(getInnerAction().reverse());
    }
}
