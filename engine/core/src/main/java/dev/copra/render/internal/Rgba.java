package dev.copra.render.internal;

import java.nio.ByteOrder;

/** Arithmetic on colours packed as {@code 0xRRGGBBAA}. */
public final class Rgba {
    public static final int WHITE = 0xffffffff;
    public static final int COLOR = 0xffffff00;
    public static final int ALPHA = 0xff;

    private static final boolean LITTLE_ENDIAN = ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN);

    private Rgba() {}

    /** Returns the nearest value from 0 to 255. */
    public static int channel(int value) {
        return Math.max(0, Math.min(value, 255));
    }

    /** Multiplies channel by channel, rounding down. */
    public static int multiply(int first, int second) {
        if (first == WHITE || second == WHITE) {
            return first & second;
        }
        int product = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            product |= ((first >>> shift & 0xff) * (second >>> shift & 0xff) / 255) << shift;
        }
        return product;
    }

    /** Returns the int whose bytes lie in a native buffer as red, green, blue, alpha. */
    static int inMemoryOrder(int rgba) {
        return LITTLE_ENDIAN ? Integer.reverseBytes(rgba) : rgba;
    }

    public static int unpremultiply(int rgba) {
        int alpha = rgba & ALPHA;
        int straight = alpha;
        for (int shift = 8; shift < 32 && alpha > 0; shift += 8) {
            straight |= Math.min(255, ((rgba >>> shift & 0xff) * 255 + alpha / 2) / alpha) << shift;
        }
        return straight;
    }

    static int premultiply(int rgba) {
        int alpha = rgba & ALPHA;
        int red = ((rgba >>> 24) * (alpha + 1)) >> 8;
        int green = ((rgba >> 16 & 0xff) * (alpha + 1)) >> 8;
        int blue = ((rgba >> 8 & 0xff) * (alpha + 1)) >> 8;
        return red << 24 | green << 16 | blue << 8 | alpha;
    }
}
