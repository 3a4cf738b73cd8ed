package dev.copra.event;

import dev.copra.annotations.Scriptable;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;

/** A gamepad. Once it is disconnected, it reads as untouched. */
@Scriptable(value = "cc", properties = false)
public abstract class Controller {
    /** For the engine, and for stand-ins in tests. */
    protected Controller() {}

    /** Returns the number that this gamepad has while it is connected. */
    public abstract int getDeviceId();

    /** Returns the name that the gamepad gives itself. */
    public abstract String getDeviceName();

    /** Returns whether a button is held. */
    public abstract boolean isDown(GamepadButton button);

    /** Returns where an axis stands. */
    public abstract float getAxis(GamepadAxis axis);
}
