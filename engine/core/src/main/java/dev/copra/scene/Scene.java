package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.AffineTransform;
import dev.copra.math.Size;
import dev.copra.scene.internal.Visual;
import org.jspecify.annotations.Nullable;

/** The root of what the Director shows. It is as large as the design, and turns and scales about its centre. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Scene extends Node {
    /** While a transition moves the scene, the transform that it had before. */
    @Nullable
    AffineTransform restingPose;

    /** Creates an empty scene. */
    @Create
    public Scene() {
        coverDesign();
    }

    /** For the engine's scenes that draw something. */
    protected Scene(Visual visual) {
        super(visual);
        coverDesign();
    }

    /** Gives the scene another size. */
    @Create
    public final void initWithSize(Size size) {
        setContentSize(size);
    }
}
