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

    protected abstract void onStart(Scene outgoing, Scene incoming);

    protected abstract void update(float time, Scene outgoing, Scene incoming);

    /** For the engine's transitions that do more than draw one scene over the other. */
    protected final Compositor compositor() {
        return compositor;
    }
}
