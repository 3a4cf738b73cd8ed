package dev.copra.desktop.internal.window;

import dev.copra.platform.MouseButton;
import dev.copra.platform.internal.HostedGame;
import org.lwjgl.glfw.GLFW;

/**
 * Listens to a window. GLFW's callbacks only record, because an exception cannot pass through native frames and GLFW
 * cannot be entered again from inside one.
 */
final class WindowEvents {
    private static final MouseButton[] BUTTONS = {
        MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD
    };

    private final EventQueue queue;
    private final GlfwText text;
    private final double[] pointerX = {0};
    private final double[] pointerY = {0};
    private boolean pointerIsKnown;
    private boolean resized = true;
    private boolean damaged;
    private boolean closeRequested;
    private boolean iconified;
    private boolean focused = true;

    WindowEvents(long window, TextInputState textInput, WindowGeometry geometry) {
        queue = new EventQueue(textInput);
        text = new GlfwText(window, textInput, queue);
        GLFW.glfwSetKeyCallback(window, (w, key, scancode, action, modifiers) -> {
            if (action != GLFW.GLFW_REPEAT) {
                queue.key(KeyMap.toKey(key), action == GLFW.GLFW_PRESS);
            }
            if (action != GLFW.GLFW_RELEASE) {
                queue.stroke(key, scancode, action, modifiers);
            }
        });
        GLFW.glfwSetCursorPosCallback(window, (w, x, y) -> pointerMoved(x, y));
        GLFW.glfwSetMouseButtonCallback(window, (w, button, action, modifiers) -> button(w, button, action));
        // GLFW counts leftwards as positive.
        GLFW.glfwSetScrollCallback(window, (w, x, y) -> queue.scroll((float) (0 - x), (float) y));
        GLFW.glfwSetWindowFocusCallback(window, (w, gained) -> {
            focused = gained;
            queue.focus(gained);
        });
        GLFW.glfwSetWindowIconifyCallback(window, (w, minimised) -> {
            iconified = minimised;
            queue.iconified(minimised);
            invalidate();
        });
        GLFW.glfwSetWindowSizeCallback(window, (w, width, height) -> {
            geometry.announceSize(width, height);
            invalidate();
        });
        GLFW.glfwSetFramebufferSizeCallback(window, (w, width, height) -> {
            geometry.announcePixels(width, height);
            invalidate();
        });
        GLFW.glfwSetWindowContentScaleCallback(window, (w, x, y) -> invalidate());
        GLFW.glfwSetWindowPosCallback(window, (w, x, y) -> pointerIsKnown = false);
        GLFW.glfwSetWindowRefreshCallback(window, w -> damaged = true);
        GLFW.glfwSetWindowCloseCallback(window, w -> closeRequested = true);
    }

    boolean isCloseRequested() {
        return closeRequested;
    }

    /** Returns whether there is something to handle already: some of GLFW's setters call back before they return. */
    boolean hasPending() {
        return resized || isDamaged() || !queue.isEmpty();
    }

    void deliver(HostedGame game, float unitsPerCoordinate) {
        queue.deliver(game, unitsPerCoordinate);
        text.apply(unitsPerCoordinate);
    }

    /** Returns whether the size may have changed since the last call. */
    boolean takeResize() {
        boolean taken = resized;
        resized = false;
        return taken;
    }

    /** Returns whether the player is in this window, and not in another. */
    boolean isActive() {
        return focused && !iconified;
    }

    boolean isDamaged() {
        return damaged && !iconified;
    }

    void clearDamage() {
        damaged = false;
    }

    /** Has the size read and the picture drawn again. */
    void invalidate() {
        resized = true;
        damaged = true;
        pointerIsKnown = false;
    }

    private void pointerMoved(double x, double y) {
        pointerIsKnown = true;
        queue.move((float) x, (float) y);
    }

    private void button(long window, int button, int action) {
        if (!pointerIsKnown) {
            // The window has moved under a pointer that has not.
            GLFW.glfwGetCursorPos(window, pointerX, pointerY);
            pointerMoved(pointerX[0], pointerY[0]);
        }
        if (button < BUTTONS.length) {
            queue.button(BUTTONS[button], action == GLFW.GLFW_PRESS);
        }
    }
}
