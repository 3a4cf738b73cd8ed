package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;

/** Moves the next scene in from the top, over the last. */
@Scriptable(value = "cc", properties = false)
public class TransitionMoveInT extends TransitionSlide {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionMoveInT() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionMoveInT(float duration, Scene scene) {
        super(duration, scene, 0, 1, false);
    }
}
