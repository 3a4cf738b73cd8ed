package dev.copra.action;

import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;

/** An action that takes no time. It acts in the first frame that reaches it, never inside {@code runAction}. */
@Scriptable(value = "cc", properties = false)
public abstract class ActionInstant extends FiniteTimeAction {
    private int actedInRun;

    /** Creates an instant action. */
    protected ActionInstant() {}

    /** Override to act, once in each run. */
    protected abstract void execute(Node target);

    @Override
    public final float getDuration() {
        return 0;
    }

    @Override
    public final void step(float dt) {
        update(1);
    }

    @Override
    public final void update(float time) {
        Node target = target();
        if (actedInRun != getRunNumber()) {
            actedInRun = getRunNumber();
            execute(target);
        }
    }

    @Override
    public final boolean isDone() {
        return actedInRun != 0 && (getRunNumber() == 0 || getRunNumber() == actedInRun);
    }

    /** Returns a copy, unless a subclass knows better. */
    @Override
    public ActionInstant reverse() {
        return clone();
    }

    @Override
    public ActionInstant clone() {
        ActionInstant copy = (ActionInstant) super.clone();
        copy.actedInRun = 0;
        return copy;
    }
}
