package dev.copra.desktop.internal.window;

import dev.copra.platform.internal.HostedGame;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/**
 * Where a window is and how large, in three measures: the game's frame units, GLFW's screen coordinates, and pixels.
 * A screen coordinate is a frame unit on macOS and Wayland, and a pixel on Windows and X11.
 */
final class WindowGeometry {
    private final long window;
    private final WindowState state;
    private final boolean coordinatesArePixels =
            GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_X11 || GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WIN32;

    /** Where to go back to, while the window fills a monitor. */
    private @Nullable Area windowed;

    // Openbox tells of a smaller size before it applies it, and GLFW calls back only once. Asking could get the old.
    private @Nullable Extent announcedSize;
    private @Nullable Extent announcedPixels;

    private float unitsPerCoordinate = 1;
    private int pixelsWide = 1;
    private int pixelsHigh = 1;

    private record Extent(int width, int height) {
        boolean isEmpty() {
            return width <= 0 || height <= 0;
        }
    }

    /** Centres a new window on the primary monitor. */
    WindowGeometry(long window, WindowState state) {
        this.window = window;
        this.state = state;
        state.takeSizeRequest();
        long monitor = GLFW.glfwGetPrimaryMonitor();
        if (monitor != 0) {
            Area space = Area.ofMonitor(monitor);
            Area area = Area.ofWindow(window);
            area = (state.sizeIsFixed() ? area : area.shrunkToFit(space)).centredIn(space);
            GLFW.glfwSetWindowSize(window, area.width(), area.height());
            GLFW.glfwSetWindowPos(window, area.x(), area.y());
        }
    }

    float unitsPerCoordinate() {
        return unitsPerCoordinate;
    }

    int pixelsWide() {
        return pixelsWide;
    }

    int pixelsHigh() {
        return pixelsHigh;
    }

    void announceSize(int width, int height) {
        announcedSize = new Extent(width, height);
    }

    void announcePixels(int width, int height) {
        announcedPixels = new Extent(width, height);
    }

    /** Tells the game the window's size, unless that is the empty one of a minimised window. */
    void reportTo(HostedGame game) {
        Extent size = announcedSize != null ? announcedSize : askSize();
        Extent pixels = announcedPixels != null ? announcedPixels : askPixels();
        announcedSize = null;
        announcedPixels = null;
        if (size.isEmpty() || pixels.isEmpty()) {
            return;
        }
        pixelsWide = pixels.width();
        pixelsHigh = pixels.height();
        unitsPerCoordinate = 1 / coordinatesPerUnit();
        state.resized(scaled(size.width(), unitsPerCoordinate), scaled(size.height(), unitsPerCoordinate));
        game.resize(state.width(), state.height(), pixelsWide, pixelsHigh);
    }

    /** Applies the size that the game has asked for. In full screen it is kept for the way back. */
    void applySize() {
        int width = scaled(state.width(), coordinatesPerUnit());
        int height = scaled(state.height(), coordinatesPerUnit());
        if (windowed != null) {
            windowed = windowed.withSize(width, height);
        } else {
            GLFW.glfwSetWindowSize(window, width, height);
        }
    }

    void applyFullScreen() {
        Area back = windowed;
        if (state.fullScreen() && back == null) {
            Area area = Area.ofWindow(window);
            long monitor = monitorUnder(area);
            GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
            if (mode != null) {
                windowed = area;
                GLFW.glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
            }
        } else if (!state.fullScreen() && back != null) {
            windowed = null;
            GLFW.glfwSetWindowMonitor(window, 0, back.x(), back.y(), back.width(), back.height(), GLFW.GLFW_DONT_CARE);
        }
    }

    private Extent askSize() {
        Area area = Area.ofWindow(window);
        return new Extent(area.width(), area.height());
    }

    private Extent askPixels() {
        int[] wide = {0};
        int[] high = {0};
        GLFW.glfwGetFramebufferSize(window, wide, high);
        return new Extent(wide[0], high[0]);
    }

    private float coordinatesPerUnit() {
        float[] scale = {1};
        if (coordinatesArePixels) {
            GLFW.glfwGetWindowContentScale(window, scale, null);
        }
        return scale[0] > 0 ? scale[0] : 1;
    }

    private static int scaled(int length, float scale) {
        return Math.max(1, Math.round(length * scale));
    }

    private static long monitorUnder(Area area) {
        PointerBuffer monitors = GLFW.glfwGetMonitors();
        long best = 0;
        long bestOverlap = -1;
        for (int i = 0; monitors != null && i < monitors.limit(); i++) {
            long overlap = area.overlap(Area.ofMonitor(monitors.get(i)));
            if (overlap > bestOverlap) {
                best = monitors.get(i);
                bestOverlap = overlap;
            }
        }
        return best;
    }
}
