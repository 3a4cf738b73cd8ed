package dev.copra.render.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The part of a frame's rectangle that is its own, as triangles. Corners are fractions of the upright rectangle. */
public final class Polygon {
    private final float[] corners;

    /** Takes each corner of each triangle as how far across and how far up it is. The array must not change. */
    public Polygon(float[] corners) {
        this.corners = corners;
    }

    public int triangleCount() {
        return corners.length / 6;
    }

    public float across(int triangle, int corner) {
        return corners[6 * triangle + 2 * corner];
    }

    public float up(int triangle, int corner) {
        return corners[6 * triangle + 2 * corner + 1];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polygon polygon && Arrays.equals(corners, polygon.corners);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(corners);
    }
}
