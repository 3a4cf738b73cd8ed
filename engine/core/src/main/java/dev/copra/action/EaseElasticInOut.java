package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Makes an action swing at its start and its end. The period is a fraction of the whole. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class EaseElasticInOut extends ActionEase {
    private float period;

    /** Creates an easing of nothing. */
    @Create
    public EaseElasticInOut() {
        this(new DelayTime(), 0.3f);
    }

    /** Creates an easing of an action, with a period of 0.3. */
    @Create("Action")
    public EaseElasticInOut(ActionInterval action) {
        this(action, 0.3f);
    }

    /** Creates an easing of an action. */
    public EaseElasticInOut(ActionInterval action, float period) {
        initWithAction(action, period);
    }

    /** Takes the action and the period. */
    @Create
    public final void initWithAction(ActionInterval action, float period) {
        initWithEasing(action, Easings.elastic(period).thereAndMirrored());
        this.period = period;
    }

    /** Returns the period. */
    public final float getPeriod() {
        return period;
    }

    /** Returns the action's reverse, eased as cocos2d does it. */
    @Override
    public EaseElasticInOut reverse() {
        return new EaseElasticInOut(getInnerAction().reverse(), period);
    }
}
