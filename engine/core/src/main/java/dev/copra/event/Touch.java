package dev.copra.event;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;

/** One moment of a finger, or of the mouse while its left button is down. Immutable; in points of the design. */
@Scriptable(value = "cc", properties = false)
public final class Touch {
    /** How many touches there can be at once. */
    public static final int MAX_TOUCHES = 15;

    /** What has just happened to a touch. */
    public enum Phase {
        BEGAN,
        MOVED,
        ENDED,
        /** The touch is over without a release, as when the game goes to the background. */
        CANCELLED
    }

    private final int id;
    private final Phase phase;
    private final Vec2 location;
    private final Vec2 previousLocation;
    private final Vec2 startLocation;

    /** Creates a moment of a touch. */
    public Touch(int id, Phase phase, Vec2 location, Vec2 previousLocation, Vec2 startLocation) {
        this.id = id;
        this.phase = phase;
        this.location = location;
        this.previousLocation = previousLocation;
        this.startLocation = startLocation;
    }

    /** Returns the number that this finger has until it lifts: the lowest that was free. */
    public int getId() {
        return id;
    }

    /** Returns what has just happened. */
    public Phase getPhase() {
        return phase;
    }

    /** Returns where the touch is. */
    public Vec2 getLocation() {
        return location;
    }

    /** Returns where the touch was at its last report. */
    public Vec2 getPreviousLocation() {
        return previousLocation;
    }

    /** Returns where the touch began. */
    public Vec2 getStartLocation() {
        return startLocation;
    }

    /** Returns how far the touch has moved since its last report. */
    public Vec2 getDelta() {
        return location.subtract(previousLocation);
    }

    @Override
    public String toString() {
        return "Touch " + id + " " + phase + " at (" + location.x() + ", " + location.y() + ")";
    }
}
