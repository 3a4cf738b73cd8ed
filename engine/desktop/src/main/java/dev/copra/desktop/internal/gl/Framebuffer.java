package dev.copra.desktop.internal.gl;

import dev.copra.platform.Image;
import dev.copra.platform.internal.HostException;
import org.lwjgl.opengl.GL33C;

/** A colour and a stencil buffer to draw to in place of a window. It belongs to the context that was current when it was made. */
public final class Framebuffer implements AutoCloseable {
    private final int framebuffer = GL33C.glGenFramebuffers();
    private final int colour = GL33C.glGenRenderbuffers();
    private final int stencil = GL33C.glGenRenderbuffers();

    /**
     * Makes this what is drawn to and read from, at a size in pixels. The content is undefined.
     *
     * @throws HostException if the driver cannot provide that size
     */
    public void bind(int width, int height) {
        int limit = Math.min(Image.MAX_SIDE, GL33C.glGetInteger(GL33C.GL_MAX_RENDERBUFFER_SIZE));
        if (width > limit || height > limit) {
            throw tooLarge(width, height, "the limit is " + limit + " a side");
        }
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
        attach(colour, GL33C.GL_RGBA8, GL33C.GL_COLOR_ATTACHMENT0, width, height);
        attach(stencil, GL33C.GL_DEPTH24_STENCIL8, GL33C.GL_DEPTH_STENCIL_ATTACHMENT, width, height);
        if (GL33C.glCheckFramebufferStatus(GL33C.GL_FRAMEBUFFER) != GL33C.GL_FRAMEBUFFER_COMPLETE) {
            throw tooLarge(width, height, "the graphics driver refuses it");
        }
    }

    /** Deletes the buffer, which hands drawing back to the window. */
    @Override
    public void close() {
        GL33C.glDeleteFramebuffers(framebuffer);
        GL33C.glDeleteRenderbuffers(colour);
        GL33C.glDeleteRenderbuffers(stencil);
    }

    private static void attach(int buffer, int format, int attachment, int width, int height) {
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, buffer);
        GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, format, width, height);
        GL33C.glFramebufferRenderbuffer(GL33C.GL_FRAMEBUFFER, attachment, GL33C.GL_RENDERBUFFER, buffer);
    }

    private static HostException tooLarge(int width, int height, String reason) {
        return new HostException("A frame of " + width + "x" + height + " pixels cannot be drawn off screen: " + reason
                + ". Ask for a smaller one, as with -Dcopra.size=1280x720.");
    }
}
