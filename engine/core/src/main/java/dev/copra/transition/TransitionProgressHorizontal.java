package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;

/** Wipes the last scene away from left to right. */
@Scriptable(value = "cc", properties = false)
public class TransitionProgressHorizontal extends TransitionProgress {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionProgressHorizontal() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionProgressHorizontal(float duration, Scene scene) {
        super(duration, scene, false, new Vec2(1, 0), new Vec2(1, 0));
    }
}
