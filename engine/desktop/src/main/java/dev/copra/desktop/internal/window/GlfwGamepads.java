package dev.copra.desktop.internal.window;

import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.glfw.GLFWJoystickCallback;

/** The joysticks that GLFW's mappings can present as an Xbox controller. */
final class GlfwGamepads implements Gamepads.Devices, AutoCloseable {
    private final GLFWGamepadState state;
    private final boolean[] occupied = new boolean[Gamepads.SLOTS];
    private @Nullable GLFWJoystickCallback watcher;

    GlfwGamepads(GLFWGamepadState state) {
        this.state = state;
    }

    /** Starts to watch the machine's joysticks, so that a frame need not ask about empty slots. */
    static GlfwGamepads open() {
        GlfwGamepads gamepads = new GlfwGamepads(GLFWGamepadState.calloc());
        gamepads.watcher =
                GLFWJoystickCallback.create((slot, event) -> gamepads.occupied[slot] = event == GLFW.GLFW_CONNECTED);
        GLFW.glfwSetJoystickCallback(gamepads.watcher);
        for (int slot = 0; slot < Gamepads.SLOTS; slot++) {
            gamepads.occupied[slot] = GLFW.glfwJoystickPresent(slot);
        }
        return gamepads;
    }

    @Override
    public boolean read(int slot) {
        return occupied[slot] && GLFW.glfwGetGamepadState(slot, state);
    }

    @Override
    public String name(int slot) {
        return Objects.requireNonNullElse(GLFW.glfwGetGamepadName(slot), "Gamepad");
    }

    @Override
    public boolean isDown(GamepadButton button) {
        int index = switch (button) {
            case A -> GLFW.GLFW_GAMEPAD_BUTTON_A;
            case B -> GLFW.GLFW_GAMEPAD_BUTTON_B;
            case X -> GLFW.GLFW_GAMEPAD_BUTTON_X;
            case Y -> GLFW.GLFW_GAMEPAD_BUTTON_Y;
            case LEFT_SHOULDER -> GLFW.GLFW_GAMEPAD_BUTTON_LEFT_BUMPER;
            case RIGHT_SHOULDER -> GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER;
            case SELECT -> GLFW.GLFW_GAMEPAD_BUTTON_BACK;
            case START -> GLFW.GLFW_GAMEPAD_BUTTON_START;
            case GUIDE -> GLFW.GLFW_GAMEPAD_BUTTON_GUIDE;
            case LEFT_STICK -> GLFW.GLFW_GAMEPAD_BUTTON_LEFT_THUMB;
            case RIGHT_STICK -> GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_THUMB;
            case DPAD_UP -> GLFW.GLFW_GAMEPAD_BUTTON_DPAD_UP;
            case DPAD_RIGHT -> GLFW.GLFW_GAMEPAD_BUTTON_DPAD_RIGHT;
            case DPAD_DOWN -> GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN;
            case DPAD_LEFT -> GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT;
        };
        return state.buttons(index) == GLFW.GLFW_PRESS;
    }

    /** GLFW's sticks are positive downwards, and its triggers rest at -1. */
    @Override
    public float position(GamepadAxis axis) {
        return switch (axis) {
            case LEFT_X -> state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X);
            case LEFT_Y -> 0 - state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y);
            case RIGHT_X -> state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X);
            case RIGHT_Y -> 0 - state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y);
            case LEFT_TRIGGER -> (state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER) + 1) / 2;
            case RIGHT_TRIGGER -> (state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER) + 1) / 2;
        };
    }

    @Override
    public void close() {
        if (watcher != null) {
            GLFW.glfwSetJoystickCallback(null);
            watcher.free();
        }
        state.free();
    }
}
