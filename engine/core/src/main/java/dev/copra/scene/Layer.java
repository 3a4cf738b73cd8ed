package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.internal.Visual;

/** A group of nodes as large as the design. Its position is its bottom-left corner; it turns about its centre. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Layer extends Node {
    /** Creates an empty layer. */
    @Create
    public Layer() {
        coverDesign();
    }

    /** For the engine's layers that draw something. */
    protected Layer(Visual visual) {
        super(visual);
        coverDesign();
    }
}
