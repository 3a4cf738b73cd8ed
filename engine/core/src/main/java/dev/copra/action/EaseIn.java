package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Starts an action gently: time to the power of a rate. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class EaseIn extends ActionEase {
    private float rate;

    /** Creates an easing of nothing. */
    @Create
    public EaseIn() {
        this(new DelayTime(), 2);
    }

    /** Creates an easing of an action. */
    public EaseIn(ActionInterval action, float rate) {
        initWithAction(action, rate);
    }

    /** Takes the action and the rate. */
    @Create
    public final void initWithAction(ActionInterval action, float rate) {
        initWithEasing(action, Easings.power(rate));
        this.rate = rate;
    }

    /** Returns the rate. */
    public final float getRate() {
        return rate;
    }

    /** Returns the action's reverse, eased as cocos2d does it. */
    @Override
    public EaseIn reverse() {
        return new EaseIn(getInnerAction().reverse(), 1 / rate);
    }
}
