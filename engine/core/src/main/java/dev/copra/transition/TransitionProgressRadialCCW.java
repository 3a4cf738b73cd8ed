package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Scene;

/** Wipes the last scene away anticlockwise from twelve. */
@Scriptable(value = "cc", properties = false)
public class TransitionProgressRadialCCW extends TransitionProgress {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionProgressRadialCCW() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionProgressRadialCCW(float duration, Scene scene) {
        super(duration, scene, false);
    }
}
