package dev.copra.desktop.internal.window;

import org.lwjgl.glfw.GLFW;

/** A rectangle of the desktop, in GLFW's screen coordinates. */
record Area(int x, int y, int width, int height) {
    static Area ofWindow(long window) {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        GLFW.glfwGetWindowPos(window, x, y);
        GLFW.glfwGetWindowSize(window, width, height);
        return new Area(x[0], y[0], width[0], height[0]);
    }

    /** Returns the part of a monitor that task bars and docks leave free. */
    static Area ofMonitor(long monitor) {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        GLFW.glfwGetMonitorWorkarea(monitor, x, y, width, height);
        return new Area(x[0], y[0], width[0], height[0]);
    }

    Area withSize(int newWidth, int newHeight) {
        return new Area(x, y, newWidth, newHeight);
    }

    /** Returns this area if it fits, or else one of the same shape with room left for a title bar. */
    Area shrunkToFit(Area space) {
        if (width <= space.width && height <= space.height) {
            return this;
        }
        double scale = 0.9 * Math.min((double) space.width / width, (double) space.height / height);
        return withSize((int) Math.max(1, Math.round(width * scale)), (int) Math.max(1, Math.round(height * scale)));
    }

    /** Returns this area centred, though never with its top left corner out of reach. */
    Area centredIn(Area space) {
        return new Area(
                space.x + Math.max(0, (space.width - width) / 2),
                space.y + Math.max(0, (space.height - height) / 2),
                width,
                height);
    }

    long overlap(Area other) {
        int across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
        int down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
        return (long) Math.max(0, across) * Math.max(0, down);
    }
}
