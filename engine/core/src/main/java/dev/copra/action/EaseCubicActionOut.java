package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#CUBIC_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseCubicActionOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseCubicActionOut() {
        super(Easings.CUBIC_OUT);
    }

    /** Creates an easing of an action. */
    public EaseCubicActionOut(ActionInterval action) {
        super(action, Easings.CUBIC_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseCubicActionOut reverse() {
        return new EaseCubicActionOut(getInnerAction().reverse());
    }
}
