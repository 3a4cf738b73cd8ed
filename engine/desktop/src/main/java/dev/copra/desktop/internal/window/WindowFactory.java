package dev.copra.desktop.internal.window;

import dev.copra.desktop.internal.gl.LwjglGl;
import dev.copra.desktop.internal.natives.GlfwLibrary;
import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.internal.HostException;
import java.io.IOException;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;

/** Makes and destroys a GLFW window with its context, and explains why when it cannot. */
final class WindowFactory {
    private WindowFactory() {}

    /** Returns a hidden window whose context is current on this thread. */
    static long create(WindowState state) {
        try {
            GlfwLibrary.acquire();
        } catch (IOException e) {
            throw new HostException(
                    "There is no display to open a window on: " + e.getMessage() + ". Run the game from a desktop"
                            + " session, or off screen with -Dcopra.headless=true -Dcopra.frames=60"
                            + " -Dcopra.screenshot=game.png.",
                    e);
        }
        GlfwLibrary.hintHiddenGlWindow();
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_RESIZABLE, state.resizable() ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        // With an alpha channel, some compositors show the desktop through translucent sprites.
        GLFW.glfwWindowHint(GLFW.GLFW_ALPHA_BITS, 0);
        long window = GLFW.glfwCreateWindow(state.width(), state.height(), state.title(), 0, 0);
        if (window == 0) {
            IOException fault = new IOException(GlfwLibrary.lastError());
            GlfwLibrary.release();
            throw LwjglGl.unavailable(Natives.describe(fault), fault);
        }
        GLFW.glfwMakeContextCurrent(window);
        try {
            LwjglGl.loadFunctions();
        } catch (HostException e) {
            GLFW.glfwDestroyWindow(window);
            GlfwLibrary.release();
            throw e;
        }
        WindowIcon.apply(window);
        return window;
    }

    static void destroy(long window) {
        GL.setCapabilities(null);
        GLFW.glfwDestroyWindow(window);
        GlfwLibrary.release();
    }
}
