package dev.copra.testing;

import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.internal.InputSink;
import dev.copra.testing.internal.GameDriver;
import java.util.function.Consumer;

/** A gamepad that is plugged in, from {@link TestGame#connectGamepad}. */
public final class Gamepad {
    private static final int LAST_NUMBER = 15;

    private final GameDriver driver;
    private final int number;
    private boolean connected = true;

    Gamepad(GameDriver driver, int number) {
        if (number < 0 || number > LAST_NUMBER) {
            throw new IllegalArgumentException("Gamepads go from 0 to " + LAST_NUMBER + ", not to " + number + ".");
        }
        this.driver = driver;
        this.number = number;
        driver.send(input -> input.gamepadConnected(number, "Test gamepad"));
    }

    /** Presses a button, and holds it. */
    public Gamepad press(GamepadButton button) {
        return send(input -> input.gamepadButton(number, button, true));
    }

    /** Lets go of a button. */
    public Gamepad release(GamepadButton button) {
        return send(input -> input.gamepadButton(number, button, false));
    }

    /** Moves a stick, from -1 to 1 and positive right and up, or a trigger, from 0 to 1. */
    public Gamepad move(GamepadAxis axis, float value) {
        int least = axis == GamepadAxis.LEFT_TRIGGER || axis == GamepadAxis.RIGHT_TRIGGER ? 0 : -1;
        if (!(value >= least && value <= 1)) {
            throw new IllegalArgumentException(axis + " goes from " + least + " to 1, not to " + value + ".");
        }
        return send(input -> input.gamepadAxis(number, axis, value));
    }

    /** Unplugs the gamepad. */
    public void disconnect() {
        send(input -> input.gamepadDisconnected(number));
        connected = false;
    }

    private Gamepad send(Consumer<InputSink> event) {
        if (!connected) {
            throw new IllegalStateException("This gamepad is unplugged. Get another from connectGamepad.");
        }
        driver.send(event);
        return this;
    }
}
