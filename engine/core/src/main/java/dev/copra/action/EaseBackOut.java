package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#BACK_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseBackOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseBackOut() {
        super(Easings.BACK_OUT);
    }

    /** Creates an easing of an action. */
    public EaseBackOut(ActionInterval action) {
        super(action, Easings.BACK_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the mirrored curve. */
    @Override
    public EaseBackIn reverse() {
        return new EaseBackIn(getInnerAction().reverse());
    }
}
