package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Stretch;

/** Runs an action a number of times, whatever the frame rate. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Repeat extends ActionInterval {
    private FiniteTimeAction action = new DelayTime();
    private int times;
    private int finished;

    /** Creates a repeat of nothing. */
    @Create
    public Repeat() {}

    /** Creates a repeat of an action, so many times in all. */
    public Repeat(FiniteTimeAction action, int times) {
        initWithAction(action, times);
    }

    /** Takes the action, and how many times in all to run it. */
    @Create
    public final void initWithAction(FiniteTimeAction action, int times) {
        if (times < 0) {
            throw new IllegalArgumentException(
                    "An action cannot run " + times + " times. For one that never ends, use RepeatForever.");
        }
        stop();
        setDuration(action.getDuration() * times);
        this.action = action;
        this.times = times;
    }

    /** Returns the action that is repeated. */
    public final FiniteTimeAction getInnerAction() {
        return action;
    }

    @Override
    protected final void onStart(Node target) {
        finished = 0;
        if (times > 0) {
            action.startWithTarget(target);
        }
    }

    @Override
    protected final void onStop(Node target) {
        action.stop();
    }

    @Override
    public final void update(float time) {
        int run = getRunNumber();
        while (finished < times) {
            boolean last = finished == times - 1;
            if (!Parts.hasReached(time, (float) ((finished + 1.0) / times)) || (last && time > 1)) {
                float progress = (float) ((double) time * times - finished);
                action.update(finished == 0 ? progress : Math.max(0, progress));
                return;
            }
            action.update(1);
            if (last || getRunNumber() != run) {
                return;
            }
            finished++;
            action.startWithTarget(target());
        }
    }

    @Override
    public Repeat reverse() {
        Repeat reverse = new Repeat(action.reverse(), times);
        reverse.setDuration(getDuration());
        return reverse;
    }

    @Override
    public Repeat clone() {
        Repeat copy = (Repeat) super.clone();
        copy.action = action.clone();
        return copy;
    }

    @Override
    final boolean describe(Stretch next, double start, double length) {
        return times > 0 && action.describe(next, start + length * finished / times, length / times);
    }

    final int times() {
        return times;
    }
}
