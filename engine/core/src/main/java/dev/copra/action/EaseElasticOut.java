package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Makes an action swing at its end. The period is a fraction of the whole. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class EaseElasticOut extends ActionEase {
    private float period;

    /** Creates an easing of nothing. */
    @Create
    public EaseElasticOut() {
        this(new DelayTime(), 0.3f);
    }

    /** Creates an easing of an action, with a period of 0.3. */
    @Create("Action")
    public EaseElasticOut(ActionInterval action) {
        this(action, 0.3f);
    }

    /** Creates an easing of an action. */
    public EaseElasticOut(ActionInterval action, float period) {
        initWithAction(action, period);
    }

    /** Takes the action and the period. */
    @Create
    public final void initWithAction(ActionInterval action, float period) {
        initWithEasing(action, Easings.elastic(period).mirrored());
        this.period = period;
    }

    /** Returns the period. */
    public final float getPeriod() {
        return period;
    }

    /** Returns the action's reverse, eased as cocos2d does it. */
    @Override
    public EaseElasticIn reverse() {
        return new EaseElasticIn(getInnerAction().reverse(), period);
    }
}
