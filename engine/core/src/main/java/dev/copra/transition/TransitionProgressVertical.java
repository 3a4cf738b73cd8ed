package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;

/** Wipes the last scene away from top to bottom. */
@Scriptable(value = "cc", properties = false)
public class TransitionProgressVertical extends TransitionProgress {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionProgressVertical() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionProgressVertical(float duration, Scene scene) {
        super(duration, scene, false, Vec2.ZERO, new Vec2(0, 1));
    }
}
