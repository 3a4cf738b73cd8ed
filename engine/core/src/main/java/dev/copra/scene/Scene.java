package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.math.Size;

/** The root of what the Director shows. It is as large as the design, and turns and scales about its centre. */
@SuppressWarnings("this-escape")
public class Scene extends Node {
    /** Creates an empty scene. */
    @Create
    public Scene() {
        coverDesign();
    }

    /** Gives the scene another size. */
    @Create
    public final void initWithSize(Size size) {
        setContentSize(size);
    }
}
