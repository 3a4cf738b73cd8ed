package dev.copra.scene;

import dev.copra.annotations.Scriptable;
import dev.copra.scene.internal.Stretch;
import dev.copra.scene.internal.TypeName;
import org.jspecify.annotations.Nullable;

/**
 * A change to a node over time, started with {@link Node#runAction}. An action runs on one node at a time: give each
 * further node a {@link #clone}.
 *
 * <p>For an action of your own, extend {@code ActionInterval} or {@code ActionInstant}. Extend this class only for one
 * that decides for itself when it is done.
 */
@Scriptable(value = "cc", properties = false)
public abstract class Action implements Cloneable {
    /** The tag of an action that has none. */
    public static final int INVALID_TAG = -1;

    /** Set while a node runs this action itself, rather than as a part of another. */
    NodeActions.@Nullable Run run;

    /** What the last run had not told this action when it was stopped. */
    double untoldAtStop;

    private @Nullable Node target;
    private int tag = INVALID_TAG;
    private int starts;

    /** Creates an action that is not running. */
    protected Action() {}

    /** Override to let time pass. The first call after a start has a dt of 0, unless another action did the starting. */
    public abstract void step(float dt);

    /** Override to say whether the action has finished. */
    public abstract boolean isDone();

    /**
     * Override to read the node's starting values, and to reset whatever an earlier run changed. If it throws, the
     * action has not started.
     */
    protected void onStart(Node target) {}

    /** Override to tidy up once the action has finished or been stopped. */
    protected void onStop(Node target) {}

    /** Starts this action as a part of another. To run it on a node, use {@link Node#runAction}. */
    public final void startWithTarget(Node target) {
        if (this.target != null && !this.target.equals(target)) {
            throw new IllegalStateException("This " + TypeName.of(this) + " is still running on " + this.target
                    + ", so it cannot start on " + target + ". Give each node its own action.clone().");
        }
        stop();
        this.target = target;
        starts++;
        untoldAtStop = 0;
        boolean started = false;
        try {
            onStart(target);
            started = true;
        } finally {
            if (!started) {
                this.target = null;
            }
        }
    }

    /** Stops this action, if it is running. */
    public final void stop() {
        Node stopped = target;
        if (stopped != null) {
            if (run != null) {
                stopped.checkThread();
                run.leave();
            }
            target = null;
            onStop(stopped);
        }
    }

    /** Returns the node that this action is running on, or null. */
    public final @Nullable Node getTarget() {
        return target;
    }

    /** Returns the number by which a node finds this action. */
    public final int getTag() {
        return tag;
    }

    /** Sets the number by which a node finds this action. */
    public final void setTag(int tag) {
        this.tag = tag;
    }

    /**
     * Returns a copy that is not running. Fields are copied as they are, so override this if the action holds other
     * actions or anything else that a run changes.
     */
    @Override
    public Action clone() {
        try {
            Action copy = (Action) super.clone();
            copy.target = null;
            copy.run = null;
            copy.untoldAtStop = 0;
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /**
     * Returns a number that is different for each run, and 0 between runs. An action that calls other code compares it
     * afterwards, to learn whether that code stopped or restarted it.
     */
    protected final int getRunNumber() {
        return target == null ? 0 : starts;
    }

    /** For the engine: returns the seconds that have passed and that the next {@link #step} will include. */
    protected final double getUntoldSeconds() {
        return run != null ? run.untoldSeconds() : untoldAtStop;
    }

    /** For the engine: drops what {@link #describeNext} said, so that the next frame steps this action itself. */
    protected final void replan() {
        if (run != null) {
            run.replan();
        }
    }

    /** For the engine: describes a stretch that can be stepped from arrays, or returns false. */
    protected boolean describeNext(Stretch next) {
        return false;
    }
}
