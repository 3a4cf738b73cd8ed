package dev.copra.desktop.internal.natives;

import dev.copra.platform.TargetPlatform;
import java.io.IOException;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** GLFW itself, which a process has one of: started for its first user and stopped after its last. */
public final class GlfwLibrary {
    private static int users;

    private GlfwLibrary() {}

    /**
     * Connects to the display.
     *
     * @throws IOException with a clause that says why there is none
     */
    public static synchronized void acquire() throws IOException {
        if (users == 0) {
            Natives.load();
            try {
                start();
            } catch (LinkageError e) {
                throw new IOException("GLFW does not load: " + Natives.describe(e), e);
            }
        }
        users++;
    }

    public static synchronized void release() {
        if (--users == 0) {
            GLFW.glfwTerminate();
        }
    }

    /** Asks that the next window be hidden and have a GL 3.3 core context, and resets every other hint. */
    public static void hintHiddenGlWindow() {
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 0);
    }

    /** Returns GLFW's words for the last thing that failed on this thread. */
    public static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            GLFW.glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "GLFW gives no reason");
        }
    }

    private static void start() throws IOException {
        if (Natives.SYSTEM != TargetPlatform.LINUX) {
            if (!start(GLFW.GLFW_ANY_PLATFORM)) {
                throw new IOException(lastError());
            }
            return;
        }
        // Left to choose, GLFW probes for Wayland, whose library complains on standard error. X11 comes first because
        // Wayland neither lets a window place itself nor tells it that it was minimised.
        boolean x11 = isSet("DISPLAY");
        boolean wayland = isSet("WAYLAND_DISPLAY");
        if (!x11 && !wayland) {
            throw new IOException("neither DISPLAY nor WAYLAND_DISPLAY is set");
        }
        if (!(x11 && start(GLFW.GLFW_PLATFORM_X11)) && !(wayland && start(GLFW.GLFW_PLATFORM_WAYLAND))) {
            throw new IOException(lastError());
        }
    }

    private static boolean start(int platform) {
        GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, platform);
        // Otherwise GLFW changes the working directory of a bundled macOS app under the JVM.
        GLFW.glfwInitHint(GLFW.GLFW_COCOA_CHDIR_RESOURCES, GLFW.GLFW_FALSE);
        return GLFW.glfwInit();
    }

    private static boolean isSet(String variable) {
        String value = System.getenv(variable);
        return value != null && !value.isEmpty();
    }
}
