package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.internal.TypeName;

/** Runs an action faster or slower, at a rate that can change as it runs. It cannot be a part of a sequence. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Speed extends Action {
    private Action action = new DelayTime();
    private float speed = 1;

    /** Creates one that runs nothing. */
    @Create
    public Speed() {}

    /** Creates one that runs an action at a rate: 2 is twice as fast. */
    public Speed(Action action, float speed) {
        initWithAction(action, speed);
    }

    /** Takes the action and the rate. */
    @Create
    public final void initWithAction(Action action, float speed) {
        setSpeed(speed);
        stop();
        this.action = action;
    }

    /** Returns the action. */
    public final Action getInnerAction() {
        return action;
    }

    /** Returns the rate. */
    public final float getSpeed() {
        return speed;
    }

    /** Sets the rate; 0 holds the action. */
    public final void setSpeed(float speed) {
        if (!(speed >= 0 && Float.isFinite(speed))) {
            throw new IllegalArgumentException("An action's speed must be finite and at least 0, not " + speed + ".");
        }
        this.speed = speed;
    }

    @Override
    protected final void onStart(Node target) {
        action.startWithTarget(target);
    }

    @Override
    protected final void onStop(Node target) {
        action.stop();
    }

    @Override
    public final void step(float dt) {
        action.step(dt * speed);
    }

    @Override
    public final boolean isDone() {
        return action.isDone();
    }

    /** Returns the action's reverse at the same rate. */
    public Speed reverse() {
        if (action instanceof FiniteTimeAction finite) {
            return new Speed(finite.reverse(), speed);
        }
        if (action instanceof RepeatForever loop) {
            return new Speed(loop.reverse(), speed);
        }
        throw new UnsupportedOperationException(TypeName.of(action) + " has no reverse.");
    }

    @Override
    public Speed clone() {
        Speed copy = (Speed) super.clone();
        copy.action = action.clone();
        return copy;
    }
}
