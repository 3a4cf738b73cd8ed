package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Makes an action swing at its start. The period is a fraction of the whole. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class EaseElasticIn extends ActionEase {
    private float period;

    /** Creates an easing of nothing. */
    @Create
    public EaseElasticIn() {
        this(new DelayTime(), 0.3f);
    }

    /** Creates an easing of an action, with a period of 0.3. */
    @Create("Action")
    public EaseElasticIn(ActionInterval action) {
        this(action, 0.3f);
    }

    /** Creates an easing of an action. */
    public EaseElasticIn(ActionInterval action, float period) {
        initWithAction(action, period);
    }

    /** Takes the action and the period. */
    @Create
    public final void initWithAction(ActionInterval action, float period) {
        initWithEasing(action, Easings.elastic(period));
        this.period = period;
    }

    /** Returns the period. */
    public final float getPeriod() {
        return period;
    }

    /** Returns the action's reverse, eased as cocos2d does it. */
    @Override
    public EaseElasticOut reverse() {
        return new EaseElasticOut(getInnerAction().reverse(), period);
    }
}
