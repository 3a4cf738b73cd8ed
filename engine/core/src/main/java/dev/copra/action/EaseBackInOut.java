package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#BACK_IN_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseBackInOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseBackInOut() {
        super(Easings.BACK_IN_OUT);
    }

    /** Creates an easing of an action. */
    public EaseBackInOut(ActionInterval action) {
        super(action, Easings.BACK_IN_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the same curve. */
    @Override
    public EaseBackInOut reverse() {
        return new EaseBackInOut(getInnerAction().reverse());
    }
}
