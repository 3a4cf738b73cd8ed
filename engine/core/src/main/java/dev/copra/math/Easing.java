package dev.copra.math;

import dev.copra.annotations.Scriptable;

/** A curve that reshapes time: it takes 0 to 0 and 1 to 1, and may overshoot on the way. See {@link Easings}. */
@FunctionalInterface
@Scriptable(value = "cc", properties = false)
public interface Easing {
    /** Returns how far along to be at a time from 0 to 1. */
    float apply(float time);

    /** Returns this curve played backwards, so that one which starts slowly ends slowly. */
    default Easing mirrored() {
        return time -> 1 - apply(1 - time);
    }

    /** Returns this curve over the first half, and its mirror over the second. */
    default Easing thereAndMirrored() {
        return time -> time < 0.5f ? apply(2 * time) / 2 : 1 - apply(2 - 2 * time) / 2;
    }
}
