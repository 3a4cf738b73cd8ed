package dev.copra.action;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Easing;
import dev.copra.scene.internal.Stretch;
import org.jspecify.annotations.Nullable;

/**
 * An action that takes time. For one of your own, read the starting values in {@code onStart} and set the target's
 * state in {@link #update}.
 */
@Scriptable(value = "cc", properties = false)
public abstract class ActionInterval extends FiniteTimeAction {
    /** The loop that is stepping this action, which may have time that it has not passed on yet. */
    @Nullable
    RepeatForever loop;

    private float duration;
    private double elapsed;
    private int elapsedInRun;

    /** Creates an action that takes no time. */
    protected ActionInterval() {}

    /** Creates an action that takes so many seconds. */
    protected ActionInterval(float duration) {
        this.duration = checked(duration);
    }

    @Override
    public final float getDuration() {
        return duration;
    }

    /** Sets how long the action takes, in seconds. */
    public final void setDuration(float duration) {
        this.duration = checked(duration);
        replan();
        if (loop != null) {
            loop.innerChanged();
        }
    }

    /** Returns the seconds since the action started. It counts only where the action is not a part of another. */
    public final float getElapsed() {
        return (float) (told() + (loop != null ? loop.untoldSeconds() : getUntoldSeconds()));
    }

    @Override
    public final void step(float dt) {
        elapsed = told() + dt;
        elapsedInRun = getRunNumber();
        update(isDone() ? 1 : (float) (elapsed / duration));
    }

    @Override
    public final boolean isDone() {
        return elapsedInRun != 0 && !isRestarted() && elapsed >= duration * (1.0 - SLACK);
    }

    /** Returns this action wrapped in an easing, as in {@code new MoveBy(1, 80, 0).easing(Easings.BACK_OUT)}. */
    public final ActionEase easing(Easing easing) {
        return new ActionEase(this, easing);
    }

    /** Returns this action wrapped so as to run so many times in all. */
    public final Repeat repeat(int times) {
        return new Repeat(this, times);
    }

    /** Returns this action wrapped so as to run again and again. */
    public final RepeatForever repeatForever() {
        return new RepeatForever(this);
    }

    @Override
    public ActionInterval reverse() {
        return (ActionInterval) super.reverse();
    }

    @Override
    public ActionInterval clone() {
        ActionInterval copy = (ActionInterval) super.clone();
        copy.elapsed = 0;
        copy.elapsedInRun = 0;
        copy.loop = null;
        return copy;
    }

    @Override
    protected final boolean describeNext(Stretch next) {
        next.setMargin(4.0 * SLACK * duration);
        return describe(next, -told(), duration);
    }

    /** Returns the seconds that {@link #step} has been given in this run. */
    final double told() {
        return isRestarted() ? 0 : elapsed;
    }

    /** Spares subclasses a call to super in onStart: the clock of an earlier run just stops counting. */
    private boolean isRestarted() {
        return getRunNumber() != 0 && getRunNumber() != elapsedInRun;
    }

    private static float checked(float duration) {
        if (!(duration >= 0 && Float.isFinite(duration))) {
            throw new IllegalArgumentException(
                    "An action's duration must be finite and at least 0 seconds, not " + duration + ".");
        }
        return duration;
    }
}
