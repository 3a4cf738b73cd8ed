package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;

/** Nested clipping. Each level has one bit of the stencil buffer, and a pixel shows where all levels' bits are set. */
final class Stencils {
    static final int MAX_DEPTH = 8;

    private final Gl gl;

    /** How many clips are open on the framebuffer that is bound. */
    private int depth;

    Stencils(Gl gl) {
        this.gl = gl;
    }

    int depth() {
        return depth;
    }

    /** Opens a level: what is drawn next marks pixels rather than colouring them. */
    void beginMarking(boolean inverted) {
        if (depth == MAX_DEPTH) {
            throw new IllegalStateException("Clipping nodes and scroll views can lie " + MAX_DEPTH
                    + " deep, and no deeper. Put the inner ones in an EffectNode, which starts the count again.");
        }
        int bit = 1 << depth;
        gl.enable(Gl.STENCIL_TEST);
        gl.stencilMask(bit);
        gl.clearStencil(inverted ? bit : 0);
        gl.clear(Gl.STENCIL_BUFFER_BIT);
        gl.stencilFunc(Gl.ALWAYS, inverted ? 0 : bit, bit);
        gl.stencilOp(Gl.KEEP, Gl.KEEP, Gl.REPLACE);
        gl.colorMask(false, false, false, false);
    }

    /** Goes back to colouring, inside so many levels. */
    void setDepth(int depth) {
        this.depth = depth;
        gl.colorMask(true, true, true, true);
        if (depth == 0) {
            gl.disable(Gl.STENCIL_TEST);
            return;
        }
        int bits = (1 << depth) - 1;
        gl.enable(Gl.STENCIL_TEST);
        gl.stencilFunc(Gl.EQUAL, bits, bits);
        gl.stencilOp(Gl.KEEP, Gl.KEEP, Gl.KEEP);
    }
}
