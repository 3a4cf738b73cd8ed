package dev.copra.scene.internal;

import dev.copra.render.internal.DrawCommand;
import dev.copra.render.internal.Rgba;

/** A visual that draws with a command of its own, rather than with plain quads. */
public abstract class CommandVisual extends Visual implements DrawCommand {
    /** The node's displayed colour and opacity, as {@code 0xRRGGBBAA}. */
    protected int tint = Rgba.WHITE;

    /** The node's slot, while it is on a stage. */
    protected int slot;

    private final boolean group;

    /** Creates a visual; that of a group also decides whether and how its node's children are drawn. */
    protected CommandVisual(boolean group) {
        this.group = group;
    }

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        this.slot = slot;
        stage.tree.setCommand(slot, this, group);
    }

    @Override
    protected final void paintTint(Stage stage, int slot, int tint) {
        this.tint = tint;
    }
}
