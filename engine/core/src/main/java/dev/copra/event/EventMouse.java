package dev.copra.event;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.platform.MouseButton;
import org.jspecify.annotations.Nullable;

/** The mouse has moved or scrolled, or one of its buttons has changed. */
@Scriptable(value = "cc", properties = false)
public final class EventMouse extends Event {
    /** What the mouse did. */
    public enum Type {
        DOWN,
        UP,
        MOVE,
        SCROLL
    }

    private final Type type;
    private final Vec2 location;
    private final Vec2 change;
    private final @Nullable MouseButton button;

    /** Creates an event; the change is the movement in points, or the wheel's in notches. */
    public EventMouse(Type type, Vec2 location, Vec2 change, @Nullable MouseButton button) {
        this.type = type;
        this.location = location;
        this.change = change;
        this.button = button;
    }

    /** Returns what the mouse did. */
    public Type getType() {
        return type;
    }

    /** Returns where the pointer is, in points of the design. */
    public Vec2 getLocation() {
        return location;
    }

    /** Returns how far the pointer moved. */
    public Vec2 getDelta() {
        return type == Type.MOVE ? change : Vec2.ZERO;
    }

    /** Returns the button that changed or, while moving, the first that is held; otherwise null. */
    public @Nullable MouseButton getMouseButton() {
        return button;
    }

    /** Returns the notches scrolled to the right. */
    public float getScrollX() {
        return type == Type.SCROLL ? change.x() : 0;
    }

    /** Returns the notches scrolled away from the player. */
    public float getScrollY() {
        return type == Type.SCROLL ? change.y() : 0;
    }
}
