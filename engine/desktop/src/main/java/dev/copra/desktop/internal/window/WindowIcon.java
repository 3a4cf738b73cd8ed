package dev.copra.desktop.internal.window;

import dev.copra.desktop.internal.image.StbCodec;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Log;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryUtil;

/** Gives a window the game's icon, for its title bar and the task bar. */
final class WindowIcon {
    /** Where the build puts it. */
    private static final String RESOURCE = "META-INF/copra/icon.png";

    private WindowIcon() {}

    static void apply(long window) {
        // On macOS and Wayland only a program has an icon.
        if (GLFW.glfwGetPlatform() != GLFW.GLFW_PLATFORM_X11 && GLFW.glfwGetPlatform() != GLFW.GLFW_PLATFORM_WIN32) {
            return;
        }
        try (InputStream in = WindowIcon.class.getClassLoader().getResourceAsStream(RESOURCE)) {
            if (in != null) {
                apply(window, new StbCodec().decode(in.readAllBytes()));
            }
        } catch (IOException e) {
            Log.warn("The window has no icon, since " + RESOURCE + " cannot be read: " + e.getMessage());
        }
    }

    private static void apply(long window, Image image) {
        ByteBuffer source = image.getData();
        ByteBuffer pixels = MemoryUtil.memAlloc(source.remaining()).put(source).flip();
        try (GLFWImage.Buffer icons = GLFWImage.malloc(1)) {
            icons.get(0).set(image.getWidth(), image.getHeight(), pixels);
            GLFW.glfwSetWindowIcon(window, icons);
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }
}
