package dev.copra.event.internal;

import dev.copra.event.Controller;
import dev.copra.event.EventController;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the state of each gamepad, and makes an event of each change. */
public final class GamepadRouter {
    private static final class Gamepad extends Controller {
        final int id;
        final String name;
        final Set<GamepadButton> held = EnumSet.noneOf(GamepadButton.class);
        final float[] axes = new float[GamepadAxis.values().length];

        Gamepad(int id, String name) {
            this.id = id;
            this.name = name;
        }

        @Override
        public int getDeviceId() {
            return id;
        }

        @Override
        public String getDeviceName() {
            return name;
        }

        @Override
        public boolean isDown(GamepadButton button) {
            return held.contains(button);
        }

        @Override
        @SuppressWarnings("EnumOrdinal") // Polled every frame, so it must not box.
        public float getAxis(GamepadAxis axis) {
            return axes[axis.ordinal()];
        }
    }

    private final EventRouter router;
    private final InputState state;
    private final Map<Integer, Gamepad> gamepads = new LinkedHashMap<>();

    public GamepadRouter(EventRouter router, InputState state) {
        this.router = router;
        this.state = state;
    }

    public void connect(int id, String name) {
        disconnect(id);
        Gamepad gamepad = new Gamepad(id, name);
        gamepads.put(id, gamepad);
        state.controllers = List.copyOf(gamepads.values());
        send(EventController.Type.CONNECTED, gamepad, null, null);
    }

    public void disconnect(int id) {
        Gamepad gamepad = gamepads.get(id);
        if (gamepad != null) {
            release(id);
            gamepads.remove(id);
            state.controllers = List.copyOf(gamepads.values());
            send(EventController.Type.DISCONNECTED, gamepad, null, null);
        }
    }

    public void setButton(int id, GamepadButton button, boolean down) {
        Gamepad gamepad = gamepads.get(id);
        if (gamepad != null && (down ? gamepad.held.add(button) : gamepad.held.remove(button))) {
            send(down ? EventController.Type.BUTTON_DOWN : EventController.Type.BUTTON_UP, gamepad, button, null);
        }
    }

    @SuppressWarnings("EnumOrdinal")
    public void setAxis(int id, GamepadAxis axis, float value) {
        Gamepad gamepad = gamepads.get(id);
        if (gamepad != null && gamepad.getAxis(axis) != value) {
            gamepad.axes[axis.ordinal()] = value;
            send(EventController.Type.AXIS, gamepad, null, axis);
        }
    }

    public void releaseAll() {
        for (Controller controller : state.controllers) {
            release(controller.getDeviceId());
        }
    }

    private void release(int id) {
        for (GamepadButton button : GamepadButton.values()) {
            setButton(id, button, false);
        }
        for (GamepadAxis axis : GamepadAxis.values()) {
            setAxis(id, axis, 0);
        }
    }

    private void send(
            EventController.Type type, Gamepad gamepad, @Nullable GamepadButton button, @Nullable GamepadAxis axis) {
        router.dispatch(Channel.CONTROLLER, new EventController(type, gamepad, button, axis));
    }
}
