package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#CUBIC_IN}. */
@Scriptable(value = "cc", properties = false)
public class EaseCubicActionIn extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseCubicActionIn() {
        super(Easings.CUBIC_IN);
    }

    /** Creates an easing of an action. */
    public EaseCubicActionIn(ActionInterval action) {
        super(action, Easings.CUBIC_IN);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseCubicActionIn reverse() {
        return new EaseCubicActionIn(getInnerAction().reverse());
    }
}
