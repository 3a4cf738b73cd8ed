package dev.copra.scene.internal;

import dev.copra.platform.internal.Lineup;

/** One action running on one node, as the {@link ActionRunner} sees it. */
public abstract class ActionRun extends Lineup.Member {
    /** Seconds that have passed without the action being told. */
    double untold;

    /** Whether the clock has started; the frame that starts it counts for no time. */
    boolean started;

    protected ActionRun() {}

    /** Steps the action, and takes it off the runner if it is done. */
    protected abstract void step(float dt);

    /** Describes what the action does next, or returns false if it must be stepped every frame. */
    protected abstract boolean describe(Stretch next);

    /** Returns the node's slot in the draw tree. */
    protected abstract int slot();

    /** Sets the node's opacity in the course of a fade, and has the node lend it to the draw tree if it can. */
    protected abstract void fade(int opacity);
}
