package dev.copra.transition.internal;

import dev.copra.render.internal.Canvas;
import dev.copra.scene.Node;
import dev.copra.scene.internal.CommandVisual;

/** A node that is no more than a draw command. */
public final class CommandNode extends Node {
    /** Draws, given the node's own slot. */
    public interface Drawing {
        void draw(Canvas canvas, int slot);
    }

    /** Creates a node; one that is a group shows its children only if the drawing does. */
    public CommandNode(boolean group, Drawing drawing) {
        super(new CommandVisual(group) {
            @Override
            public void draw(Canvas canvas) {
                drawing.draw(canvas, slot);
            }
        });
    }
}
