package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;
import dev.copra.scene.internal.Tween;

/** Spins the last scene away into the distance, and the next one back out of it. */
@Scriptable(value = "cc", properties = false)
public class TransitionRotoZoom extends TransitionScene {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionRotoZoom() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionRotoZoom(float duration, Scene scene) {
        super(duration, scene);
    }

    @Override
    protected final void update(float time, Scene outgoing, Scene incoming) {
        Scene shown = swapHalfway(time, outgoing, incoming);
        shown.setScale(Tween.between(1, 0.001f, nearHalfway(time)));
        shown.setRotation(720 * nearHalfway(time));
    }
}
