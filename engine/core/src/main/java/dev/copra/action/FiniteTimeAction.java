package dev.copra.action;

import dev.copra.annotations.Scriptable;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Stretch;
import dev.copra.scene.internal.TypeName;

/** An action that ends after a known time, and so can be a part of a sequence, a spawn or a repeat. */
@Scriptable(value = "cc", properties = false)
public abstract class FiniteTimeAction extends Action {
    /** How short of a boundary a time may fall, as a fraction of the whole, and count as on it: floats are inexact. */
    static final float SLACK = 5e-7f;

    FiniteTimeAction() {}

    /** Returns how long the action takes, in seconds. */
    public abstract float getDuration();

    /** Puts the target in its state at a time from 0, the start, to 1, the end. */
    public abstract void update(float time);

    /**
     * Returns a new action that undoes this one. Override it in an action of your own that can be undone.
     *
     * @throws UnsupportedOperationException if there is none, as for an action that goes to a fixed value
     */
    public FiniteTimeAction reverse() {
        throw noReverse();
    }

    @Override
    public FiniteTimeAction clone() {
        return (FiniteTimeAction) super.clone();
    }

    /** Describes the tween in progress, given this action's own span in seconds from now, or returns false. */
    boolean describe(Stretch next, double start, double length) {
        return false;
    }

    /** Returns the node that the action is running on. */
    final Node target() {
        Node target = getTarget();
        if (target == null) {
            throw new IllegalStateException(
                    "This " + TypeName.of(this) + " is not running. Start it with node.runAction(action).");
        }
        return target;
    }

    /** Returns the node that the action is running on, which must be of a class. */
    final <N extends Node> N targetAs(Class<N> type) {
        Node target = target();
        if (!type.isInstance(target)) {
            stop();
            throw new IllegalArgumentException(
                    TypeName.of(this) + " runs on a " + type.getSimpleName() + ", and " + target + " is not one.");
        }
        return type.cast(target);
    }

    final UnsupportedOperationException noReverse() {
        return new UnsupportedOperationException(TypeName.of(this) + " has no reverse, because where it starts"
                + " is unknown until it runs. Use the relative action, such as MoveBy for MoveTo.");
    }
}
