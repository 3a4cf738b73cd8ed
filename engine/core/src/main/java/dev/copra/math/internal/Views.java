package dev.copra.math.internal;

/** Keeps a view inside a world. */
public final class Views {
    private Views() {}

    /** Returns the nearest place for a view's centre, given the world's middle and how much larger the world is. */
    public static float confine(float centre, float middle, float play) {
        float reach = Math.max(0, play) / 2;
        return Math.max(middle - reach, Math.min(centre, middle + reach));
    }
}
