package dev.copra.desktop.internal.window;

import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.internal.InputSink;

/** Turns the state of gamepads, which can only be polled, into the changes that a game hears. */
final class Gamepads {
    static final int SLOTS = 16;

    private static final GamepadButton[] BUTTONS = GamepadButton.values();
    private static final GamepadAxis[] AXES = GamepadAxis.values();

    private final Devices devices;
    private final boolean[] connected = new boolean[SLOTS];
    private final boolean[][] down = new boolean[SLOTS][BUTTONS.length];
    private final float[][] positions = new float[SLOTS][AXES.length];
    private int count;

    Gamepads(Devices devices) {
        this.devices = devices;
    }

    boolean isAnyConnected() {
        return count > 0;
    }

    /** Reports what has changed. While the window is not active, every gamepad counts as let go. */
    void poll(InputSink input, boolean active) {
        for (int slot = 0; slot < SLOTS; slot++) {
            boolean present = devices.read(slot);
            if (present && !connected[slot]) {
                connected[slot] = true;
                count++;
                input.gamepadConnected(slot, devices.name(slot));
            }
            if (connected[slot]) {
                report(slot, input, present && active);
            }
            if (!present && connected[slot]) {
                connected[slot] = false;
                count--;
                input.gamepadDisconnected(slot);
            }
        }
    }

    private void report(int slot, InputSink input, boolean live) {
        for (int i = 0; i < BUTTONS.length; i++) {
            boolean pressed = live && devices.isDown(BUTTONS[i]);
            if (pressed != down[slot][i]) {
                down[slot][i] = pressed;
                input.gamepadButton(slot, BUTTONS[i], pressed);
            }
        }
        for (int i = 0; i < AXES.length; i++) {
            float position = live ? devices.position(AXES[i]) : 0;
            if (position != positions[slot][i]) {
                positions[slot][i] = position;
                input.gamepadAxis(slot, AXES[i], position);
            }
        }
    }

    /** The machine's gamepads, read one at a time. */
    interface Devices {
        /** Makes a slot's state the one that the other methods answer from, or returns false if it is empty. */
        boolean read(int slot);

        String name(int slot);

        boolean isDown(GamepadButton button);

        float position(GamepadAxis axis);
    }
}
