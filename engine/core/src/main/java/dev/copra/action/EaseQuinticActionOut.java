package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#QUINTIC_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseQuinticActionOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseQuinticActionOut() {
        super(Easings.QUINTIC_OUT);
    }

    /** Creates an easing of an action. */
    public EaseQuinticActionOut(ActionInterval action) {
        super(action, Easings.QUINTIC_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseQuinticActionOut reverse() {
        return new EaseQuinticActionOut(getInnerAction().reverse());
    }
}
