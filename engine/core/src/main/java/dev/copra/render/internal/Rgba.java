package dev.copra.render.internal;

/** Arithmetic on colours packed as {@code 0xRRGGBBAA}. */
public final class Rgba {
    public static final int WHITE = 0xffffffff;
    public static final int COLOR = 0xffffff00;
    public static final int ALPHA = 0xff;

    private Rgba() {}

    /** Multiplies channel by channel, rounding down. */
    public static int multiply(int first, int second) {
        int product = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            product |= ((first >>> shift & 0xff) * (second >>> shift & 0xff) / 255) << shift;
        }
        return product;
    }

    static int premultiply(int rgba) {
        int alpha = rgba & ALPHA;
        int red = ((rgba >>> 24) * (alpha + 1)) >> 8;
        int green = ((rgba >> 16 & 0xff) * (alpha + 1)) >> 8;
        int blue = ((rgba >> 8 & 0xff) * (alpha + 1)) >> 8;
        return red << 24 | green << 16 | blue << 8 | alpha;
    }
}
