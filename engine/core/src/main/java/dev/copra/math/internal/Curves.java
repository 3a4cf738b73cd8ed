package dev.copra.math.internal;

/** One coordinate of a curve at a time from 0 to 1. */
public final class Curves {
    private Curves() {}

    public static float bezier(float start, float first, float second, float end, float time) {
        float rest = 1 - time;
        return rest * rest * (rest * start + 3 * time * first) + time * time * (3 * rest * second + time * end);
    }

    /** Returns a point between the middle two of four. A tension of 0 is the roundest, and 1 gives a straight line. */
    public static float cardinal(float before, float from, float to, float after, float tension, float time) {
        float reach = (1 - tension) / 6;
        return bezier(from, from + (to - before) * reach, to - (after - from) * reach, to, time);
    }
}
