package dev.copra.scene.internal;

/** A straight line between two values of one property of a node. {@link ActionRunner} can follow it from arrays. */
public final class Tween {
    /** What a tween changes. Each has an x and a y; a delay changes nothing. */
    public enum Property {
        NONE,
        POSITION,
        ROTATION,
        SCALE,
        SKEW,
        /** Has only an x. */
        OPACITY
    }

    public final Property property;
    float fromX;
    float fromY;
    float toX;
    float toY;

    /** The value last worked out. */
    public float x;

    public float y;

    public Tween(Property property) {
        this.property = property;
    }

    /** Returns the value at a time from 0 to 1, ending exactly on its target. */
    public static float between(float from, float to, float time) {
        return time == 1 ? to : from + (to - from) * time;
    }

    public void start(float fromX, float fromY, float toX, float toY) {
        this.fromX = fromX;
        this.fromY = fromY;
        this.toX = toX;
        this.toY = toY;
        x = fromX;
        y = fromY;
    }

    /** Shifts the whole line by what others did to the value since the last step, so that moves add up. */
    public void absorb(float currentX, float currentY) {
        fromX += currentX - x;
        fromY += currentY - y;
        toX += currentX - x;
        toY += currentY - y;
    }

    public void seek(float time) {
        x = between(fromX, toX, time);
        y = between(fromY, toY, time);
    }
}
