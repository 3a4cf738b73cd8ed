package dev.copra.math;

import dev.copra.annotations.Scriptable;

/** A width and a height. */
@Scriptable(value = "cc", properties = false)
public record Size(float width, float height) {
    /** No width and no height. */
    public static final Size ZERO = new Size(0, 0);
}
