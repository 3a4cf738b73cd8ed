package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** Sets whether a sprite is upside down. */
@Scriptable(value = "cc", properties = false)
public class FlipY extends ActionInstant {
    private boolean flipped;

    /** Creates one that flips. */
    @Create
    public FlipY() {
        this(true);
    }

    /** Creates one that flips, or flips back. */
    public FlipY(boolean flipped) {
        this.flipped = flipped;
    }

    /** Takes whether to flip. */
    @Create
    public final void initWithFlipY(boolean flipped) {
        this.flipped = flipped;
    }

    @Override
    protected final void execute(Node target) {
        targetAs(Sprite.class).setFlippedY(flipped);
    }

    /** Returns the opposite action. */
    @Override
    public FlipY reverse() {
        return new FlipY(!flipped);
    }
}
