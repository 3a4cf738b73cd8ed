package dev.copra.desktop.internal.gl;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.HostException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GLCapabilities;

/**
 * A GL context that draws to a framebuffer. Any number can work at once, each on one thread at a time, and a thread
 * can switch between several.
 */
public final class OffscreenContext implements AutoCloseable {
    private static final ThreadLocal<@Nullable OffscreenContext> CURRENT = new ThreadLocal<>();

    private final NativeContext context;
    private final GLCapabilities capabilities;
    private final Framebuffer framebuffer;
    private volatile @Nullable Thread holder;
    private volatile boolean abandoned;

    private OffscreenContext(NativeContext context) {
        this.context = context;
        releaseCurrent();
        context.bind();
        try {
            capabilities = LwjglGl.loadFunctions();
        } catch (HostException e) {
            context.unbind();
            context.destroy();
            throw e;
        }
        holder = Thread.currentThread();
        CURRENT.set(this);
        framebuffer = new Framebuffer();
    }

    /**
     * Makes a context that is current on this thread. {@link #resize} gives it something to draw to.
     *
     * @throws HostException if the machine has no usable GL
     */
    public static OffscreenContext open() {
        Natives.load();
        String eglFault = "";
        if (Natives.SYSTEM == TargetPlatform.LINUX) {
            try {
                return new OffscreenContext(new EglContext(GlApi.DESKTOP));
            } catch (IOException e) {
                eglFault = e.getMessage() + ", and ";
            }
        }
        try {
            return new OffscreenContext(new HiddenWindowContext());
        } catch (IOException e) {
            throw LwjglGl.unavailable(eglFault + "no hidden window opens: " + e.getMessage(), e);
        }
    }

    /**
     * Makes an OpenGL ES 3.0 context in the same way.
     *
     * @throws HostException if the machine has none
     */
    public static OffscreenContext openGles() {
        Natives.load();
        try {
            OffscreenContext opened = new OffscreenContext(new EglContext(GlApi.GLES));
            // LWJGL has asked questions that only desktop GL answers.
            opened.takeError();
            return opened;
        } catch (IOException e) {
            throw new HostException(
                    "OpenGL ES 3.0 is not available: " + e.getMessage() + ". It takes Linux with Mesa (on Debian and"
                            + " Ubuntu: libgl1, libegl1 and libgl1-mesa-dri).",
                    e);
        }
    }

    /** Returns and forgets the first error that GL has noted, or 0. The context must be current. */
    public int takeError() {
        return GL33C.glGetError();
    }

    /** Sets the framebuffer's size in pixels. The context must be current. */
    public void resize(int width, int height) {
        framebuffer.bind(width, height);
    }

    /** Makes the context current on this thread, or returns false if another thread has not released it. */
    public boolean makeCurrent() {
        Thread thread = holder;
        if (thread != null) {
            return thread.equals(Thread.currentThread());
        }
        releaseCurrent();
        context.bind();
        GL.setCapabilities(capabilities);
        holder = Thread.currentThread();
        CURRENT.set(this);
        return true;
    }

    /** Lets another thread take the context. Does nothing unless it is current on this one. */
    public synchronized void release() {
        if (Thread.currentThread().equals(holder)) {
            context.unbind();
            GL.setCapabilities(null);
            CURRENT.remove();
            holder = null;
            if (abandoned) {
                context.destroy();
            }
        }
    }

    /** Destroys the context and all that it holds; if another thread has it, then once that thread lets go. */
    @Override
    public synchronized void close() {
        if (!abandoned) {
            release();
            abandoned = true;
            if (holder == null) {
                context.destroy();
            }
        }
    }

    private static void releaseCurrent() {
        OffscreenContext current = CURRENT.get();
        if (current != null) {
            current.release();
        }
    }
}
