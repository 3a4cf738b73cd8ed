package dev.copra.render.internal;

import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import dev.copra.platform.internal.HostException;
import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;

/** Turns pages into things to draw into, and reads pixels back. */
final class Framebuffers {
    private Framebuffers() {}

    /** Binds a page that has storage, with a stencil buffer, for drawing and reading. */
    static void bind(Gl gl, Page page) {
        if (page.framebuffer != 0) {
            gl.bindFramebuffer(Gl.FRAMEBUFFER, page.framebuffer);
            return;
        }
        page.stencil = gl.genRenderbuffer();
        gl.bindRenderbuffer(Gl.RENDERBUFFER, page.stencil);
        gl.renderbufferStorage(Gl.RENDERBUFFER, Gl.DEPTH24_STENCIL8, page.width, page.height);
        page.framebuffer = gl.genFramebuffer();
        gl.bindFramebuffer(Gl.FRAMEBUFFER, page.framebuffer);
        gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_2D, page.texture, 0);
        gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, Gl.DEPTH_STENCIL_ATTACHMENT, Gl.RENDERBUFFER, page.stencil);
        if (gl.checkFramebufferStatus(Gl.FRAMEBUFFER) != Gl.FRAMEBUFFER_COMPLETE) {
            throw new HostException("The graphics driver refuses to draw into a texture of " + page.width + "x"
                    + page.height + " pixels. Try a smaller one.");
        }
    }

    static void delete(Gl gl, Page page) {
        if (page.framebuffer != 0) {
            gl.deleteFramebuffer(page.framebuffer);
            gl.deleteRenderbuffer(page.stencil);
        }
    }

    /** Reads the bound framebuffer: premultiplied, and with the bottom row first, as a painted texture keeps it. */
    static Image read(Gl gl, int width, int height) {
        ByteBuffer pixels = ByteBuffer.allocateDirect(width * height * 4);
        gl.readPixels(0, 0, width, height, Gl.RGBA, Gl.UNSIGNED_BYTE, pixels);
        return new Image(width, height, pixels);
    }

    /** Returns what {@link #read} gave with the top row first, and each pixel converted. */
    static Image upright(Image bottomUp, IntUnaryOperator convert) {
        ByteBuffer topDown = ByteBuffer.allocate(bottomUp.getWidth() * bottomUp.getHeight() * 4);
        for (int y = bottomUp.getHeight() - 1; y >= 0; y--) {
            for (int x = 0; x < bottomUp.getWidth(); x++) {
                topDown.putInt(convert.applyAsInt(bottomUp.getPixel(x, y)));
            }
        }
        topDown.flip();
        return new Image(bottomUp.getWidth(), bottomUp.getHeight(), topDown);
    }
}
