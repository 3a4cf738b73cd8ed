package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;

/** Slides the next scene in from the top, pushing the last one out. */
@Scriptable(value = "cc", properties = false)
public class TransitionSlideInT extends TransitionSlide {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionSlideInT() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionSlideInT(float duration, Scene scene) {
        super(duration, scene, 0, 1, true);
    }
}
