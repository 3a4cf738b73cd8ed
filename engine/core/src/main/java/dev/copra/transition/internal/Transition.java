package dev.copra.transition.internal;

import dev.copra.annotations.Hidden;
import dev.copra.scene.Scene;

/** The side of a transition that only its {@link TransitionRun} calls. */
@Hidden
public abstract class Transition extends Scene {
    /** Draws the two scenes, which no longer draw themselves. */
    final Compositor compositor;

    protected Transition() {
        this(new Compositor());
    }

    private Transition(Compositor compositor) {
        super(compositor);
        this.compositor = compositor;
    }

    /** Override to prepare, once both scenes are running. */
    protected void onStart(Scene outgoing, Scene incoming) {}

    /** Override to arrange both scenes for a time from 0 to 1. They are reset when the transition ends. */
    protected abstract void update(float time, Scene outgoing, Scene incoming);

    /** For the engine's transitions that do more than draw one scene over the other. */
    protected final Compositor compositor() {
        return compositor;
    }
}
