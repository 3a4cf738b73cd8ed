package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#QUINTIC_IN}. */
@Scriptable(value = "cc", properties = false)
public class EaseQuinticActionIn extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseQuinticActionIn() {
        super(Easings.QUINTIC_IN);
    }

    /** Creates an easing of an action. */
    public EaseQuinticActionIn(ActionInterval action) {
        super(action, Easings.QUINTIC_IN);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseQuinticActionIn reverse() {
        return new EaseQuinticActionIn(getInnerAction().reverse());
    }
}
