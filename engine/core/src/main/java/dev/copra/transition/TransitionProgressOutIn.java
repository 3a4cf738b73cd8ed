package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;

/** Closes the last scene from the edges inwards. */
@Scriptable(value = "cc", properties = false)
public class TransitionProgressOutIn extends TransitionProgress {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionProgressOutIn() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionProgressOutIn(float duration, Scene scene) {
        super(duration, scene, false, new Vec2(0.5f, 0.5f), new Vec2(1, 1));
    }
}
