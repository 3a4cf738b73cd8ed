package dev.copra.scene.internal;

import dev.copra.render.internal.Rgba;
import dev.copra.render.internal.Tints;
import org.jspecify.annotations.Nullable;

/** What a node draws. It keeps its own state, and mirrors it into the draw tree while the node is on a stage. */
public abstract class Visual {
    private @Nullable Stage stage;
    private int slot;
    private int tint = Rgba.WHITE;
    private float width;
    private float height;

    protected Visual() {}

    public final void attach(Stage stage, int slot) {
        this.stage = stage;
        this.slot = slot;
        repaint();
    }

    public final void detach() {
        if (stage != null) {
            erase(stage);
            stage = null;
        }
    }

    /** Takes the node's displayed colour and opacity, as {@code 0xRRGGBBAA}. */
    public final void setTint(int tint) {
        this.tint = tint;
        if (stage != null) {
            paintTint(stage, slot, tint);
        }
    }

    /** Takes the node's content size. */
    public final void setSize(float width, float height) {
        this.width = width;
        this.height = height;
        repaint();
    }

    /** Mirrors the whole state again, if the node is on a stage. */
    public final void repaint() {
        if (stage != null) {
            Tints tints = stage.tree.paints.colors;
            tint = tints.isLent(slot) ? tints.get(slot) : tint;
            paint(stage, slot, width, height);
            paintTint(stage, slot, tint);
        }
    }

    /** To be called before any change of state. */
    public final void checkThread() {
        if (stage != null) {
            stage.thread.check();
        }
    }

    /** Returns whether it has to be repainted when the view gives a point more or fewer pixels. */
    public boolean dependsOnPixelScale() {
        return false;
    }

    /** Returns whether the nodes under its node can be hit only inside that node's box. */
    public boolean clipsTouches() {
        return false;
    }

    /** Returns the node's content width. */
    protected final float width() {
        return width;
    }

    protected final float height() {
        return height;
    }

    protected abstract void paint(Stage stage, int slot, float width, float height);

    protected abstract void paintTint(Stage stage, int slot, int tint);

    /** Removes any parts that {@link #paint} added. */
    protected void erase(Stage stage) {}
}
