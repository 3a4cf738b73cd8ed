package dev.copra.event;

import dev.copra.annotations.Key;
import dev.copra.annotations.Scriptable;

/** A key has gone down or up. Auto-repeat makes no event. */
@Scriptable(value = "cc", properties = false)
public final class EventKeyboard extends Event {
    private final Key key;
    private final boolean pressed;

    /** Creates the event of a key. */
    public EventKeyboard(Key key, boolean pressed) {
        this.key = key;
        this.pressed = pressed;
    }

    /** Returns the key. */
    public Key getKey() {
        return key;
    }

    /** Returns true if the key went down, and false if it came up. */
    public boolean isPressed() {
        return pressed;
    }
}
