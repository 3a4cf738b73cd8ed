package dev.copra.bench.runner;

import java.awt.image.BufferedImage;

/**
 * How far two pictures on black are apart.
 *
 * @param lit the pixels that are not black in one or both
 * @param different the pixels whose colours differ by more than rounding and filtering explain
 */
record PictureDifference(int lit, int different) {
    private static final int CHANNEL_TOLERANCE = 12;

    // Colours are compared, and not just coverage, because 100,000 sprites light the whole screen.
    static PictureDifference between(BufferedImage a, BufferedImage b) {
        if (a.getWidth() != b.getWidth() || a.getHeight() != b.getHeight()) {
            throw new BenchmarkException("The pictures are " + a.getWidth() + "x" + a.getHeight() + " and "
                    + b.getWidth() + "x" + b.getHeight() + ". Unset DISPLAY to run under Xvfb, which scales neither.");
        }
        int lit = 0;
        int different = 0;
        for (int y = 0; y < a.getHeight(); y++) {
            for (int x = 0; x < a.getWidth(); x++) {
                int first = a.getRGB(x, y);
                int second = b.getRGB(x, y);
                lit += ((first | second) & 0xffffff) != 0 ? 1 : 0;
                different += alike(first, second) ? 0 : 1;
            }
        }
        return new PictureDifference(lit, different);
    }

    /** Compares only how many pixels are lit, for pictures that are random. */
    static PictureDifference inCoverage(BufferedImage a, BufferedImage b) {
        int first = between(a, a).lit();
        int second = between(b, b).lit();
        return new PictureDifference(Math.max(first, second), Math.abs(first - second));
    }

    /** Tells whether at most 1% of the lit pixels differ. Two black pictures prove nothing, and do not pass. */
    boolean isAcceptable() {
        return lit > 0 && different * 100L <= lit;
    }

    private static boolean alike(int first, int second) {
        for (int shift = 0; shift < 24; shift += 8) {
            if (Math.abs(((first >> shift) & 0xff) - ((second >> shift) & 0xff)) > CHANNEL_TOLERANCE) {
                return false;
            }
        }
        return true;
    }
}
