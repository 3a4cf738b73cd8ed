package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#QUINTIC_IN_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseQuinticActionInOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseQuinticActionInOut() {
        super(Easings.QUINTIC_IN_OUT);
    }

    /** Creates an easing of an action. */
    public EaseQuinticActionInOut(ActionInterval action) {
        super(action, Easings.QUINTIC_IN_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseQuinticActionInOut reverse() {
        return new EaseQuinticActionInOut(getInnerAction().reverse());
    }
}
