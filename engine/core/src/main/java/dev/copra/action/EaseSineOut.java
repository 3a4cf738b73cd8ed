package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#SINE_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseSineOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseSineOut() {
        super(Easings.SINE_OUT);
    }

    /** Creates an easing of an action. */
    public EaseSineOut(ActionInterval action) {
        super(action, Easings.SINE_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the mirrored curve. */
    @Override
    public EaseSineIn reverse() {
        return new EaseSineIn(getInnerAction().reverse());
    }
}
