package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#BACK_IN}. */
@Scriptable(value = "cc", properties = false)
public class EaseBackIn extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseBackIn() {
        super(Easings.BACK_IN);
    }

    /** Creates an easing of an action. */
    public EaseBackIn(ActionInterval action) {
        super(action, Easings.BACK_IN);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the mirrored curve. */
    @Override
    public EaseBackOut reverse() {
        return new EaseBackOut(getInnerAction().reverse());
    }
}
