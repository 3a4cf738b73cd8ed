package dev.copra.transition;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;
import dev.copra.transition.internal.Transition;

/**
 * Leads to a scene over some seconds. Give one to the Director in place of that scene.
 *
 * <p>Both scenes run meanwhile, and no input is delivered. A transition keeps real time: neither a pause nor the time
 * scale holds it. If another change of scene is asked for midway, it ends at once and that change follows.
 *
 * <p>For one of your own, override {@code update}. Children of the transition draw over both scenes.
 */
@Scriptable(value = "cc", properties = false)
public abstract class TransitionScene extends Transition {
    private float duration;
    private Scene inScene = new Scene();

    /** Creates a transition to an empty scene that takes no time. */
    protected TransitionScene() {}

    /** Creates a transition to a scene. */
    @SuppressWarnings("this-escape")
    protected TransitionScene(float duration, Scene scene) {
        initWithDuration(duration, scene);
    }

    /** Takes the seconds, and the scene to lead to. */
    public final void initWithDuration(float duration, Scene scene) {
        if (!(duration >= 0 && Float.isFinite(duration))) {
            throw new IllegalArgumentException(
                    "A transition's duration must be finite and at least 0 seconds, not " + duration + ".");
        }
        if (scene instanceof TransitionScene) {
            throw new IllegalArgumentException("A transition leads to an ordinary scene, not to another transition.");
        }
        this.duration = duration;
        inScene = scene;
    }

    /** Returns how long the transition takes, in seconds. */
    public final float getDuration() {
        return duration;
    }

    /** Returns the scene that it leads to. */
    public final Scene getInScene() {
        return inScene;
    }

    /** Override to prepare, once both scenes are running. */
    @Override
    @Hidden
    protected void onStart(Scene outgoing, Scene incoming) {}

    /** Override to arrange both scenes for a time from 0 to 1. They are reset when the transition ends. */
    @Override
    @Hidden
    protected abstract void update(float time, Scene outgoing, Scene incoming);

    /** Shows only the outgoing scene for the first half, and then only the incoming one; returns that which shows. */
    static Scene swapHalfway(float time, Scene outgoing, Scene incoming) {
        outgoing.setVisible(time < 0.5f);
        incoming.setVisible(time >= 0.5f);
        return time < 0.5f ? outgoing : incoming;
    }

    /** Returns 0 at either end and 1 halfway. */
    static float nearHalfway(float time) {
        return 1 - Math.abs(2 * time - 1);
    }

    /** Starts fast and slows down. */
    static float easeOut(float time) {
        return (float) Math.sqrt(time);
    }
}
