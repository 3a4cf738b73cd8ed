package dev.copra.android.internal.input;

import android.content.Context;
import android.hardware.input.InputManager;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gamepads, by Android's device ids. One connects at its first use, and all disconnect in the background. */
public final class Gamepads implements InputManager.InputDeviceListener {
    private final InputManager manager;
    private final InputQueue queue;
    private final Map<Integer, Hat> connected = new HashMap<>();

    /** Where a cross that reports as two axes points. */
    private record Hat(int x, int y) {}

    public Gamepads(Context context, InputQueue queue) {
        manager = context.getSystemService(InputManager.class);
        this.queue = queue;
    }

    public void start() {
        manager.registerInputDeviceListener(this, null);
    }

    public void stop() {
        manager.unregisterInputDeviceListener(this);
        Map.copyOf(connected).keySet().forEach(this::onInputDeviceRemoved);
    }

    /** Takes a gamepad's button, and returns false for any other key. */
    public boolean key(KeyEvent event) {
        int code = event.getKeyCode();
        boolean fromGamepad = event.isFromSource(InputDevice.SOURCE_GAMEPAD) || KeyEvent.isGamepadButton(code);
        if (!fromGamepad) {
            return false;
        }
        int pad = event.getDeviceId();
        boolean down = event.getAction() == KeyEvent.ACTION_DOWN;
        GamepadButton button = buttonOf(code);
        if (button != null) {
            connect(pad);
            queue.post(input -> input.gamepadButton(pad, button, down));
            return true;
        }
        if (code == KeyEvent.KEYCODE_BUTTON_L2 || code == KeyEvent.KEYCODE_BUTTON_R2) {
            connect(pad);
            move(
                    pad,
                    code == KeyEvent.KEYCODE_BUTTON_L2 ? GamepadAxis.LEFT_TRIGGER : GamepadAxis.RIGHT_TRIGGER,
                    down ? 1 : 0);
            return true;
        }
        return false;
    }

    /** Takes a gamepad's axes, and returns false for any other motion. */
    public boolean motion(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_JOYSTICK)) {
            return false;
        }
        int pad = event.getDeviceId();
        connect(pad);
        move(pad, GamepadAxis.LEFT_X, event.getAxisValue(MotionEvent.AXIS_X));
        move(pad, GamepadAxis.LEFT_Y, 0 - event.getAxisValue(MotionEvent.AXIS_Y));
        move(pad, GamepadAxis.RIGHT_X, event.getAxisValue(MotionEvent.AXIS_Z));
        move(pad, GamepadAxis.RIGHT_Y, 0 - event.getAxisValue(MotionEvent.AXIS_RZ));
        move(pad, GamepadAxis.LEFT_TRIGGER, either(event, MotionEvent.AXIS_LTRIGGER, MotionEvent.AXIS_BRAKE));
        move(pad, GamepadAxis.RIGHT_TRIGGER, either(event, MotionEvent.AXIS_RTRIGGER, MotionEvent.AXIS_GAS));
        Hat hat = new Hat(
                Math.round(event.getAxisValue(MotionEvent.AXIS_HAT_X)),
                Math.round(event.getAxisValue(MotionEvent.AXIS_HAT_Y)));
        // Only a change counts, or a stick would release a cross that reports as keys.
        if (!hat.equals(connected.put(pad, hat))) {
            queue.post(input -> {
                input.gamepadButton(pad, GamepadButton.DPAD_LEFT, hat.x() < 0);
                input.gamepadButton(pad, GamepadButton.DPAD_RIGHT, hat.x() > 0);
                input.gamepadButton(pad, GamepadButton.DPAD_UP, hat.y() < 0);
                input.gamepadButton(pad, GamepadButton.DPAD_DOWN, hat.y() > 0);
            });
        }
        return true;
    }

    @Override
    public void onInputDeviceRemoved(int pad) {
        if (connected.remove(pad) != null) {
            queue.post(input -> input.gamepadDisconnected(pad));
        }
    }

    @Override
    public void onInputDeviceAdded(int pad) {}

    @Override
    public void onInputDeviceChanged(int pad) {}

    private void connect(int pad) {
        if (connected.putIfAbsent(pad, new Hat(0, 0)) == null) {
            InputDevice device = manager.getInputDevice(pad);
            String name = device == null ? "Gamepad" : device.getName();
            queue.post(input -> input.gamepadConnected(pad, name));
        }
    }

    private void move(int pad, GamepadAxis axis, float value) {
        queue.post(input -> input.gamepadAxis(pad, axis, value));
    }

    private static float either(MotionEvent event, int axis, int other) {
        return Math.max(event.getAxisValue(axis), event.getAxisValue(other));
    }

    private static @Nullable GamepadButton buttonOf(int code) {
        return switch (code) {
            case KeyEvent.KEYCODE_BUTTON_A -> GamepadButton.A;
            case KeyEvent.KEYCODE_BUTTON_B -> GamepadButton.B;
            case KeyEvent.KEYCODE_BUTTON_X -> GamepadButton.X;
            case KeyEvent.KEYCODE_BUTTON_Y -> GamepadButton.Y;
            case KeyEvent.KEYCODE_BUTTON_L1 -> GamepadButton.LEFT_SHOULDER;
            case KeyEvent.KEYCODE_BUTTON_R1 -> GamepadButton.RIGHT_SHOULDER;
            case KeyEvent.KEYCODE_BUTTON_SELECT -> GamepadButton.SELECT;
            case KeyEvent.KEYCODE_BUTTON_START -> GamepadButton.START;
            case KeyEvent.KEYCODE_BUTTON_MODE -> GamepadButton.GUIDE;
            case KeyEvent.KEYCODE_BUTTON_THUMBL -> GamepadButton.LEFT_STICK;
            case KeyEvent.KEYCODE_BUTTON_THUMBR -> GamepadButton.RIGHT_STICK;
            case KeyEvent.KEYCODE_DPAD_UP -> GamepadButton.DPAD_UP;
            case KeyEvent.KEYCODE_DPAD_RIGHT -> GamepadButton.DPAD_RIGHT;
            case KeyEvent.KEYCODE_DPAD_DOWN -> GamepadButton.DPAD_DOWN;
            case KeyEvent.KEYCODE_DPAD_LEFT -> GamepadButton.DPAD_LEFT;
            default -> null;
        };
    }
}
