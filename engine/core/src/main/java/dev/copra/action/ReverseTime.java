package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Plays an action from its end to its start: the node jumps to where the action would leave it, and goes back from
 * there. An instant part acts as its {@code reverse()} does, when the way back passes it.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ReverseTime extends ActionInterval {
    ActionInterval action = new DelayTime();
    private Rewind rewind = new Rewind();

    /** What leads back through an action of several parts, from the first update of a run. */
    private @Nullable FiniteTimeAction back;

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
        stop();
        this.action = action;
        setDuration(action.getDuration());
    }

    @Override
    protected final void onStart(Node target) {
        rewind = new Rewind();
        back = null;
        if (!Rewind.isNeededFor(action)) {
            action.startWithTarget(target);
        }
    }

    @Override
    protected final void onStop(Node target) {
        if (back != null) {
            back.stop();
        } else if (!Rewind.isNeededFor(action)) {
            action.stop();
        }
        rewind.stop();
    }

    @Override
    public final void update(float time) {
        if (!Rewind.isNeededFor(action)) {
            action.update(1 - time);
            return;
        }
        if (back == null) {
            int run = getRunNumber();
            Rewind own = rewind;
            FiniteTimeAction found = own.fromEndOf(action, target());
            if (getRunNumber() != run) {
                own.stop();
                return;
            }
            found.startWithTarget(target());
            back = found;
        }
        back.update(time);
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
}
