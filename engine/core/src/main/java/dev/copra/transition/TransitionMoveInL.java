package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;

/** Moves the next scene in from the left, over the last. */
@Scriptable(value = "cc", properties = false)
public class TransitionMoveInL extends TransitionSlide {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionMoveInL() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionMoveInL(float duration, Scene scene) {
        super(duration, scene, -1, 0, false);
    }
}
