package dev.copra.transition.internal;

import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.DrawCommand;
import dev.copra.scene.internal.CommandVisual;

/** Draws the two scenes of a transition. */
public final class Compositor extends CommandVisual {
    /** The slots of the two scenes, which are groups. */
    public int outgoing;

    public int incoming;

    /** How to draw them; at first, the incoming one on top. */
    public DrawCommand drawing = canvas -> {
        canvas.drawGroup(outgoing);
        canvas.drawGroup(incoming);
    };

    Compositor() {
        super(false);
    }

    @Override
    public void draw(Canvas canvas) {
        drawing.draw(canvas);
    }
}
