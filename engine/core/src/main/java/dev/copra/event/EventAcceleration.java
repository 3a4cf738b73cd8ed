package dev.copra.event;

import dev.copra.annotations.Scriptable;

/** The accelerometer has a new reading. */
@Scriptable(value = "cc", properties = false)
public final class EventAcceleration extends Event {
    private final Acceleration acceleration;

    /** Creates the event of a reading. */
    public EventAcceleration(Acceleration acceleration) {
        this.acceleration = acceleration;
    }

    /** Returns the reading. */
    public Acceleration getAcceleration() {
        return acceleration;
    }
}
