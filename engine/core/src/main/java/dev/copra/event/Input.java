package dev.copra.event;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Key;
import dev.copra.annotations.ScriptName;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.event.internal.InputState;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import java.util.List;

/** What the player is holding now, for games that ask rather than listen. It ignores pauses and swallowing. */
@Service
@Scriptable(value = "cc", properties = false)
public final class Input {
    private final InputState state;

    /** For the engine. A hook takes this as a parameter. */
    @Hidden
    public Input(InputState state) {
        this.state = state;
    }

    /** Returns whether a key is held. */
    public boolean isDown(Key key) {
        state.polledKeys.add(key);
        return state.keys.contains(key);
    }

    /** Returns whether a mouse button is held. */
    @ScriptName("isMouseButtonDown")
    public boolean isDown(MouseButton button) {
        return state.mouseButtons.contains(button);
    }

    /** Returns whether a button is held on any gamepad. */
    @ScriptName("isGamepadButtonDown")
    public boolean isDown(GamepadButton button) {
        state.gamepadPolled = true;
        List<Controller> controllers = state.controllers;
        for (int i = 0; i < controllers.size(); i++) {
            if (controllers.get(i).isDown(button)) {
                return true;
            }
        }
        return false;
    }

    /** Returns where an axis stands on the gamepad that pushes it furthest, or 0 if there is none. */
    public float getAxis(GamepadAxis axis) {
        state.gamepadPolled = true;
        float furthest = 0;
        for (int i = 0; i < state.controllers.size(); i++) {
            float value = state.controllers.get(i).getAxis(axis);
            furthest = Math.abs(value) > Math.abs(furthest) ? value : furthest;
        }
        return furthest;
    }

    /** Returns the connected gamepads, the longest connected first. */
    public List<Controller> getControllers() {
        return state.controllers;
    }

    /** Returns where the mouse or a finger last was, in points of the design. */
    public Vec2 getPointerPosition() {
        return state.pointer;
    }

    /** Returns whether a finger or the left mouse button is down. */
    public boolean isPointerDown() {
        return state.touches > 0;
    }

    /** Turns the accelerometer on or off. It starts off, since it costs battery. A desktop has none. */
    public void setAccelerometerEnabled(boolean enabled) {
        state.accelerometerEnabled = enabled;
        if (!enabled) {
            state.acceleration = Acceleration.NONE;
        }
    }

    /** Returns the accelerometer's last reading, or {@link Acceleration#NONE}. */
    public Acceleration getAcceleration() {
        return state.acceleration;
    }
}
