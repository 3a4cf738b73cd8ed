package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;

/** Wipes the last scene away clockwise from twelve. */
@Scriptable(value = "cc", properties = false)
public class TransitionProgressRadialCW extends TransitionProgress {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionProgressRadialCW() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionProgressRadialCW(float duration, Scene scene) {
        super(duration, scene, true);
    }
}
