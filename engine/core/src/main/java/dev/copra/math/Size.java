package dev.copra.math;

/** A width and a height. */
public record Size(float width, float height) {
    /** No width and no height. */
    public static final Size ZERO = new Size(0, 0);
}
