package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;

/** Turns the picture over top over bottom. */
@Scriptable(value = "cc", properties = false)
public class TransitionFlipY extends TransitionFlip {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionFlipY() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionFlipY(float duration, Scene scene) {
        this(duration, scene, Orientation.UP_OVER);
    }

    /** Creates a transition that turns a given way. */
    @Create("Duration")
    public TransitionFlipY(float duration, Scene scene, Orientation orientation) {
        super(duration, scene, orientation, Axis.LEVEL, false);
    }
}
