package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along {@link Easings#BOUNCE_IN}. */
@Scriptable(value = "cc", properties = false)
public class EaseBounceIn extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseBounceIn() {
        super(Easings.BOUNCE_IN);
    }

    /** Creates an easing of an action. */
    public EaseBounceIn(ActionInterval action) {
        super(action, Easings.BOUNCE_IN);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        setInnerAction(action);
    }

    /** Returns the action's reverse, along the mirrored curve. */
    @Override
    public EaseBounceOut reverse() {
        return new EaseBounceOut(getInnerAction().reverse());
    }
}
