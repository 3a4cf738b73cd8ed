package dev.copra.math;

import dev.copra.annotations.Scriptable;

/** A point or a direction. The y axis points up. */
@Scriptable(value = "cc", properties = false)
public record Vec2(float x, float y) {
    /** The origin. */
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** Creates a point. */
    public Vec2 {
        // Adding zero turns -0 into 0, which a record would otherwise tell apart.
        x += 0f;
        y += 0f;
    }

    /** Returns the sum of this and another. */
    public Vec2 add(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** Returns this minus another. */
    public Vec2 subtract(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** Returns this times a factor. */
    public Vec2 scale(float factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** Returns the dot product. */
    public float dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** Returns the distance from the origin. */
    public float length() {
        return (float) Math.hypot(x, y);
    }

    /** Returns the distance to another point. */
    public float distance(Vec2 other) {
        return (float) Math.hypot(x - other.x, y - other.y);
    }

    /** Returns this direction at length 1, or zero for zero. */
    public Vec2 getNormalized() {
        float length = length();
        return length == 0 ? ZERO : new Vec2(x / length, y / length);
    }

    /** Returns the angle from the x axis, anticlockwise, in radians. */
    public float getAngle() {
        return (float) Math.atan2(y, x);
    }

    /** Returns the point that lies a fraction of the way to another. */
    public Vec2 lerp(Vec2 other, float fraction) {
        return new Vec2(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }
}
