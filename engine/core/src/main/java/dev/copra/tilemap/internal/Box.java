package dev.copra.tilemap.internal;

import dev.copra.math.Rect;

/** An upright box that grows to hold what it is given. It starts empty. */
public final class Box {
    float left;
    float bottom;
    float right;
    float top;

    public Box() {
        clear();
    }

    void clear() {
        left = Float.POSITIVE_INFINITY;
        bottom = Float.POSITIVE_INFINITY;
        right = Float.NEGATIVE_INFINITY;
        top = Float.NEGATIVE_INFINITY;
    }

    /** Takes in another box, and returns whether this one had to grow. */
    public boolean add(float minX, float minY, float maxX, float maxY) {
        if (minX >= left && minY >= bottom && maxX <= right && maxY <= top) {
            return false;
        }
        left = Math.min(left, minX);
        bottom = Math.min(bottom, minY);
        right = Math.max(right, maxX);
        top = Math.max(top, maxY);
        return true;
    }

    /** Tells whether it shares more than an edge with another. */
    boolean overlaps(float minX, float minY, float maxX, float maxY) {
        return minX < right && maxX > left && minY < top && maxY > bottom;
    }

    public boolean isEmpty() {
        return left > right;
    }

    public Rect toRect() {
        return isEmpty() ? Rect.ZERO : new Rect(left, bottom, right - left, top - bottom);
    }
}
