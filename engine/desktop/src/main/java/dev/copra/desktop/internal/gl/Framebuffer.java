package dev.copra.desktop.internal.gl;

import dev.copra.platform.Image;
import dev.copra.platform.internal.HostException;
import org.lwjgl.opengl.GL33C;

/** A colour buffer to draw to in place of a window. It belongs to the context that was current when it was made. */
public final class Framebuffer implements AutoCloseable {
    private final int framebuffer = GL33C.glGenFramebuffers();
    private final int colour = GL33C.glGenRenderbuffers();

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
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, colour);
        GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, GL33C.GL_RGBA8, width, height);
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
        GL33C.glFramebufferRenderbuffer(
                GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RENDERBUFFER, colour);
        if (GL33C.glCheckFramebufferStatus(GL33C.GL_FRAMEBUFFER) != GL33C.GL_FRAMEBUFFER_COMPLETE) {
            throw tooLarge(width, height, "the graphics driver refuses it");
        }
    }

    /** Deletes the buffer, which hands drawing back to the window. */
    @Override
    public void close() {
        GL33C.glDeleteFramebuffers(framebuffer);
        GL33C.glDeleteRenderbuffers(colour);
    }

    private static HostException tooLarge(int width, int height, String reason) {
        return new HostException("A frame of " + width + "x" + height + " pixels cannot be drawn off screen: " + reason
                + ". Ask for a smaller one, as with -Dcopra.size=1280x720.");
    }
}
