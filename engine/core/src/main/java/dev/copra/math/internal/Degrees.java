package dev.copra.math.internal;

/** Sines and cosines to a float's precision, several times as fast as {@link Math}'s, and exact at right angles. */
public final class Degrees {
    private static final double RADIANS = Math.PI / 180;

    private Degrees() {}

    public static float sin(float degrees) {
        return sine(degrees);
    }

    public static float cos(float degrees) {
        return sine(degrees + 90.0);
    }

    private static float sine(double degrees) {
        // Folded, without a branch, onto the quarter turns either side of 0.
        double turn = degrees - 360 * Math.rint(degrees * (1.0 / 360));
        double x = Math.copySign(90 - Math.abs(90 - Math.abs(turn)), turn) * RADIANS;
        double square = x * x;
        double fourth = square * square;
        double low = 1 - square * (1.0 / 6);
        double middle = 1.0 / 120 - square * (1.0 / 5040);
        double high = 1.0 / 362_880 - square * (1.0 / 39_916_800) + fourth * (1.0 / 6_227_020_800L);
        return (float) (x * (low + fourth * (middle + fourth * high)));
    }
}
