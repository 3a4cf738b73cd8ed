package dev.copra.tools.sound;

import java.util.SplittableRandom;

/** The shapes of an oscillator, each from -1 to 1. */
enum Wave {
    SINE,
    TRIANGLE,
    PULSE,
    NOISE;

    private static final int HARMONICS = 9;

    /** Returns the level after so many cycles. Shapes are summed from harmonics that fit, so that none aliases. */
    double at(double cycles, double hertz) {
        if (this == NOISE) {
            return new SplittableRandom((long) cycles).nextDouble(-1, 1);
        }
        double angle = 2 * Math.PI * cycles;
        double sum = 0;
        for (int n = 1; n <= (this == SINE ? 1 : HARMONICS) && n * hertz < Tape.RATE / 2.0; n += 2) {
            double weight = this == TRIANGLE ? (n % 4 == 1 ? 0.81 : -0.81) / (n * n) : 1.0 / n;
            sum += weight * StrictMath.sin(n * angle);
        }
        return sum;
    }
}
