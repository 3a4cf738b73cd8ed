package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.scene.Node;

/** Plays an action from its end to its start. For a sequence or a repeat, which cannot go back, use its reverse. */
@SuppressWarnings("this-escape")
public class ReverseTime extends ActionInterval {
    private ActionInterval action = new DelayTime();

    /** Creates one that plays nothing. */
    @Create
    public ReverseTime() {}

    /** Creates one that plays an action backwards. */
    public ReverseTime(ActionInterval action) {
        initWithAction(action);
    }

    /** Takes the action. */
    @Create
    public final void initWithAction(ActionInterval action) {
        FiniteTimeAction core = unwrap(action);
        if (core instanceof Sequence || core instanceof Repeat || core instanceof Spawn) {
            throw new IllegalArgumentException("A " + core.getClass().getSimpleName()
                    + " cannot be played backwards, because its parts end for good. Use its reverse().");
        }
        stop();
        this.action = action;
        setDuration(action.getDuration());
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
    public final void update(float time) {
        action.update(1 - time);
    }

    @Override
    public ActionInterval reverse() {
        return action.clone();
    }

    @Override
    public ReverseTime clone() {
        ReverseTime copy = (ReverseTime) super.clone();
        copy.action = action.clone();
        return copy;
    }

    private static FiniteTimeAction unwrap(FiniteTimeAction action) {
        if (action instanceof ActionEase ease) {
            return unwrap(ease.getInnerAction());
        }
        return action instanceof TargetedAction targeted ? unwrap(targeted.action) : action;
    }
}
