package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.math.Size;
import dev.copra.scene.internal.Visual;

/** The root of what the Director shows. It is as large as the design, and turns and scales about its centre. */
@SuppressWarnings("this-escape")
public class Scene extends Node {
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
