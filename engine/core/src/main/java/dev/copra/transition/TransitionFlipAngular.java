package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;

/** Turns the picture over at a slant. */
@Scriptable(value = "cc", properties = false)
public class TransitionFlipAngular extends TransitionFlip {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionFlipAngular() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionFlipAngular(float duration, Scene scene) {
        this(duration, scene, Orientation.RIGHT_OVER);
    }

    /** Creates a transition that turns a given way. */
    @Create("Duration")
    public TransitionFlipAngular(float duration, Scene scene, Orientation orientation) {
        super(duration, scene, orientation, Axis.SLANTED, false);
    }
}
