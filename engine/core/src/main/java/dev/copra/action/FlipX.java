package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** Sets whether a sprite is mirrored from left to right. */
@Scriptable(value = "cc", properties = false)
public class FlipX extends ActionInstant {
    private boolean flipped;

    /** Creates one that flips. */
    @Create
    public FlipX() {
        this(true);
    }

    /** Creates one that flips, or flips back. */
    public FlipX(boolean flipped) {
        this.flipped = flipped;
    }

    /** Takes whether to flip. */
    @Create
    public final void initWithFlipX(boolean flipped) {
        this.flipped = flipped;
    }

    @Override
    protected final void execute(Node target) {
        targetAs(Sprite.class).setFlippedX(flipped);
    }

    /** Returns the opposite action. */
    @Override
    public FlipX reverse() {
        return new FlipX(!flipped);
    }
}
