package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;
import dev.copra.scene.internal.Tween;

/** Shrinks the last scene away to the left while the next grows from the right. */
@Scriptable(value = "cc", properties = false)
public class TransitionShrinkGrow extends TransitionScene {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionShrinkGrow() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionShrinkGrow(float duration, Scene scene) {
        super(duration, scene);
    }

    @Override
    protected final void update(float time, Scene outgoing, Scene incoming) {
        outgoing.setAnchorPoint(1 / 3f, 0.5f);
        incoming.setAnchorPoint(2 / 3f, 0.5f);
        outgoing.setScale(Tween.between(1, 0.01f, easeOut(time)));
        incoming.setScale(Tween.between(0.001f, 1, easeOut(time)));
    }
}
