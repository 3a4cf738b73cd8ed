package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;

/** Slides the next scene in from the left, pushing the last one out. */
@Scriptable(value = "cc", properties = false)
public class TransitionSlideInL extends TransitionSlide {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionSlideInL() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionSlideInL(float duration, Scene scene) {
        super(duration, scene, -1, 0, true);
    }
}
