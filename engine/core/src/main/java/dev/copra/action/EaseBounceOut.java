package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#BOUNCE_OUT}. */
@Scriptable(value = "cc", properties = false)
public class EaseBounceOut extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseBounceOut() {
        super(Easings.BOUNCE_OUT);
    }

    /** Creates an easing of an action. */
    public EaseBounceOut(ActionInterval action) {
        super(action, Easings.BOUNCE_OUT);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the mirrored curve. */
    @Override
    public EaseBounceIn reverse() {
        return new EaseBounceIn(getInnerAction().reverse());
    }
}
