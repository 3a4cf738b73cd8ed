package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#QUARTIC_IN}. */
@Scriptable(value = "cc", properties = false)
public class EaseQuarticActionIn extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseQuarticActionIn() {
        super(Easings.QUARTIC_IN);
    }

    /** Creates an easing of an action. */
    public EaseQuarticActionIn(ActionInterval action) {
        super(action, Easings.QUARTIC_IN);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseQuarticActionIn reverse() {
        return new EaseQuarticActionIn(getInnerAction().reverse());
    }
}
