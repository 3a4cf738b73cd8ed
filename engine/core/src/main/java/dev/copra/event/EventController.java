package dev.copra.event;

import dev.copra.annotations.Scriptable;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import org.jspecify.annotations.Nullable;

/** A gamepad has come or gone, or one of its buttons or axes has changed. */
@Scriptable(value = "cc", properties = false)
public final class EventController extends Event {
    /** What the gamepad did. */
    public enum Type {
        CONNECTED,
        DISCONNECTED,
        BUTTON_DOWN,
        BUTTON_UP,
        AXIS
    }

    private final Type type;
    private final Controller controller;
    private final @Nullable GamepadButton button;
    private final @Nullable GamepadAxis axis;

    /** Creates an event, with the button or the axis that its type calls for. */
    public EventController(
            Type type, Controller controller, @Nullable GamepadButton button, @Nullable GamepadAxis axis) {
        this.type = type;
        this.controller = controller;
        this.button = button;
        this.axis = axis;
    }

    /** Returns what the gamepad did. */
    public Type getType() {
        return type;
    }

    /** Returns the gamepad, which already shows the change. */
    public Controller getController() {
        return controller;
    }

    /** Returns the button that changed, or null. */
    public @Nullable GamepadButton getButton() {
        return button;
    }

    /** Returns the axis that changed, or null. */
    public @Nullable GamepadAxis getAxis() {
        return axis;
    }
}
