package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#SINE_IN}. */
@Scriptable(value = "cc", properties = false)
public class EaseSineIn extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseSineIn() {
        super(Easings.SINE_IN);
    }

    /** Creates an easing of an action. */
    public EaseSineIn(ActionInterval action) {
        super(action, Easings.SINE_IN);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the mirrored curve. */
    @Override
    public EaseSineOut reverse() {
        return new EaseSineOut(getInnerAction().reverse());
    }
}
