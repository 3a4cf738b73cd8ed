package dev.copra.math;

import dev.copra.annotations.Scriptable;

/** A colour with straight alpha, each channel from 0 to 255. */
@Scriptable(value = "cc", properties = false)
public record Color4B(int r, int g, int b, int a) {
    /** Opaque white. */
    public static final Color4B WHITE = new Color4B(255, 255, 255, 255);
    /** Opaque black. */
    public static final Color4B BLACK = new Color4B(0, 0, 0, 255);
    /** Opaque grey. */
    public static final Color4B GRAY = new Color4B(166, 166, 166, 255);
    /** Opaque red. */
    public static final Color4B RED = new Color4B(255, 0, 0, 255);
    /** Opaque green. */
    public static final Color4B GREEN = new Color4B(0, 255, 0, 255);
    /** Opaque blue. */
    public static final Color4B BLUE = new Color4B(0, 0, 255, 255);
    /** Opaque yellow. */
    public static final Color4B YELLOW = new Color4B(255, 255, 0, 255);
    /** Opaque magenta. */
    public static final Color4B MAGENTA = new Color4B(255, 0, 255, 255);
    /** Opaque orange. */
    public static final Color4B ORANGE = new Color4B(255, 127, 0, 255);

    /** Creates a colour, refusing channels outside 0 to 255. */
    public Color4B {
        if ((r | g | b | a) >>> 8 != 0) {
            throw new IllegalArgumentException(
                    "A colour's channels go from 0 to 255, unlike (" + r + ", " + g + ", " + b + ", " + a + ").");
        }
    }

    /** Returns the colour written as {@code 0xRRGGBBAA}. */
    public static Color4B fromRgba(int rgba) {
        return new Color4B(rgba >>> 24, rgba >> 16 & 0xff, rgba >> 8 & 0xff, rgba & 0xff);
    }

    /** Returns this colour as {@code 0xRRGGBBAA}. */
    public int toRgba() {
        return r << 24 | g << 16 | b << 8 | a;
    }

    /** Returns this colour without its alpha. */
    public Color3B rgb() {
        return new Color3B(r, g, b);
    }
}
