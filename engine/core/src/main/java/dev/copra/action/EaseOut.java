package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Starts an action fast: the root of time, to the degree of a rate. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class EaseOut extends ActionEase {
    private float rate;

    /** Creates an easing of nothing. */
    @Create
    public EaseOut() {
        this(new DelayTime(), 2);
    }

    /** Creates an easing of an action. */
    public EaseOut(ActionInterval action, float rate) {
        initWithAction(action, rate);
    }

    /** Takes the action and the rate. */
    @Create
    public final void initWithAction(ActionInterval action, float rate) {
        initWithEasing(action, Easings.power(1 / rate));
        this.rate = rate;
    }

    /** Returns the rate. */
    public final float getRate() {
        return rate;
    }

    /** Returns the action's reverse, eased as cocos2d does it. */
    @Override
    public EaseOut reverse() {
        return new EaseOut(getInnerAction().reverse(), 1 / rate);
    }
}
