package dev.copra.math;

import dev.copra.annotations.Scriptable;

/** An upright rectangle, given by its corner with the least x and y, and its size. Its edges belong to it. */
@Scriptable(value = "cc", properties = false)
public record Rect(float x, float y, float width, float height) {
    /** The empty rectangle at the origin. */
    public static final Rect ZERO = new Rect(0, 0, 0, 0);

    /** Creates a rectangle. */
    public Rect {
        // Adding zero turns -0 into 0, which a record would otherwise tell apart.
        x += 0f;
        y += 0f;
    }

    /** Returns the corner with the least x and y. */
    public Vec2 origin() {
        return new Vec2(x, y);
    }

    /** Returns the width and the height. */
    public Size size() {
        return new Size(width, height);
    }

    /** Returns the least x. */
    public float getMinX() {
        return x;
    }

    /** Returns the x of the centre. */
    public float getMidX() {
        return x + width / 2;
    }

    /** Returns the greatest x. */
    public float getMaxX() {
        return x + width;
    }

    /** Returns the least y. */
    public float getMinY() {
        return y;
    }

    /** Returns the y of the centre. */
    public float getMidY() {
        return y + height / 2;
    }

    /** Returns the greatest y. */
    public float getMaxY() {
        return y + height;
    }

    /** Returns whether a point is inside or on an edge. */
    public boolean containsPoint(Vec2 point) {
        return point.x() >= x && point.x() <= getMaxX() && point.y() >= y && point.y() <= getMaxY();
    }

    /** Returns whether the two overlap or touch. */
    public boolean intersectsRect(Rect other) {
        return getMaxX() >= other.x && other.getMaxX() >= x && getMaxY() >= other.y && other.getMaxY() >= y;
    }

    /** Returns the smallest rectangle that holds both. */
    public Rect unionWithRect(Rect other) {
        float left = Math.min(x, other.x);
        float bottom = Math.min(y, other.y);
        return new Rect(
                left,
                bottom,
                Math.max(getMaxX(), other.getMaxX()) - left,
                Math.max(getMaxY(), other.getMaxY()) - bottom);
    }
}
