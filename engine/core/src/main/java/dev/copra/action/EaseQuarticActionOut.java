package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#QUARTIC_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseQuarticActionOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseQuarticActionOut() {
        super(Easings.QUARTIC_OUT);
    }

    /** Creates an easing of an action. */
    public EaseQuarticActionOut(ActionInterval action) {
        super(action, Easings.QUARTIC_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseQuarticActionOut reverse() {
        return new EaseQuarticActionOut(getInnerAction().reverse());
    }
}
