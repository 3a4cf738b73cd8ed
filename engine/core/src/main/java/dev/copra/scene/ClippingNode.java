package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.render.internal.Canvas;
import dev.copra.scene.internal.CommandVisual;
import org.jspecify.annotations.Nullable;

/**
 * Shows its children only where a stencil would draw. The stencil is any node, placed in this node's space; it runs,
 * so it can have actions, but is never seen. Clipping nodes may lie eight deep. They clip drawing, not touches.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ClippingNode extends Node {
    private static final class Unseen extends CommandVisual {
        Unseen() {
            super(true);
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private static final class Clip extends CommandVisual {
        final Node stencilHolder = new Node(new Unseen());
        boolean inverted;
        float alphaThreshold = 1;

        Clip() {
            super(true);
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.drawClipped(slot, stencilHolder.slot, inverted, alphaThreshold < 1 ? alphaThreshold : -1);
        }
    }

    private final Clip clip;

    /** Creates a node with no stencil, which shows nothing unless it is inverted. */
    @Create
    public ClippingNode() {
        this(new Clip());
    }

    /** Creates a node with a stencil. */
    public ClippingNode(Node stencil) {
        this();
        setStencil(stencil);
    }

    private ClippingNode(Clip clip) {
        super(clip);
        this.clip = clip;
        addProtectedChild(clip.stencilHolder, 0);
    }

    /** Takes a stencil. */
    @Create
    public final void initWithStencil(Node stencil) {
        setStencil(stencil);
    }

    /** Returns the stencil, or null. */
    public final @Nullable Node getStencil() {
        return clip.stencilHolder.firstChild();
    }

    /** Sets the stencil, which must have no parent. An earlier one is removed with cleanup. */
    public final void setStencil(@Nullable Node stencil) {
        Node former = getStencil();
        if (stencil != null && !stencil.equals(former)) {
            clip.stencilHolder.addChild(stencil);
        }
        if (former != null && !former.equals(stencil)) {
            former.removeFromParent();
        }
    }

    /** Returns whether the children show outside the stencil instead. */
    public final boolean isInverted() {
        return clip.inverted;
    }

    /** Sets whether the children show outside the stencil instead. */
    public final void setInverted(boolean inverted) {
        checkThread();
        clip.inverted = inverted;
    }

    /** Returns the alpha that the stencil's pixels must pass to count. */
    public final float getAlphaThreshold() {
        return clip.alphaThreshold;
    }

    /** Sets the alpha, from 0 to 1, that the stencil's pixels must pass to count. At 1, as at first, all of them do. */
    public final void setAlphaThreshold(float alphaThreshold) {
        checkThread();
        if (!(alphaThreshold >= 0 && alphaThreshold <= 1)) {
            throw new IllegalArgumentException("An alpha threshold goes from 0 to 1, unlike " + alphaThreshold + ".");
        }
        clip.alphaThreshold = alphaThreshold;
    }
}
