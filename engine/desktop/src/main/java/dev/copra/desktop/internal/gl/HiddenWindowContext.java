package dev.copra.desktop.internal.gl;

import dev.copra.desktop.internal.natives.GlfwLibrary;
import dev.copra.desktop.internal.natives.Natives;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.lwjgl.glfw.GLFW;

/** The context of a window that is never shown, for systems without surfaceless EGL. */
final class HiddenWindowContext implements NativeContext {
    // GLFW's windows must all be made and destroyed on one thread, though their contexts work on any.
    private static final ExecutorService WINDOW_THREAD = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "copra-hidden-windows");
        thread.setDaemon(true);
        return thread;
    });

    private final long window;

    /** @throws IOException with a clause that says why there can be none */
    HiddenWindowContext() throws IOException {
        try {
            window = CompletableFuture.supplyAsync(HiddenWindowContext::create, WINDOW_THREAD)
                    .join();
        } catch (CompletionException e) {
            throw new IOException(Natives.describe(e), e);
        }
    }

    @Override
    public void bind() {
        GLFW.glfwMakeContextCurrent(window);
    }

    @Override
    public void unbind() {
        GLFW.glfwMakeContextCurrent(0);
    }

    @Override
    public void destroy() {
        Runnable destroy = () -> {
            GLFW.glfwDestroyWindow(window);
            GlfwLibrary.release();
        };
        CompletableFuture.runAsync(destroy, WINDOW_THREAD).join();
    }

    private static long create() {
        try {
            GlfwLibrary.acquire();
            GlfwLibrary.hintHiddenGlWindow();
            long window = GLFW.glfwCreateWindow(16, 16, "", 0, 0);
            if (window == 0) {
                String reason = GlfwLibrary.lastError();
                GlfwLibrary.release();
                throw new IOException(reason);
            }
            return window;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
