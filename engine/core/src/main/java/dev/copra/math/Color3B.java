package dev.copra.math;

import dev.copra.annotations.Scriptable;

/** A colour, each channel from 0 to 255. */
@Scriptable(value = "cc", properties = false)
public record Color3B(int r, int g, int b) {
    /** White, which as a tint changes nothing. */
    public static final Color3B WHITE = new Color3B(255, 255, 255);
    /** Black. */
    public static final Color3B BLACK = new Color3B(0, 0, 0);
    /** Grey. */
    public static final Color3B GRAY = new Color3B(166, 166, 166);
    /** Red. */
    public static final Color3B RED = new Color3B(255, 0, 0);
    /** Green. */
    public static final Color3B GREEN = new Color3B(0, 255, 0);
    /** Blue. */
    public static final Color3B BLUE = new Color3B(0, 0, 255);
    /** Yellow. */
    public static final Color3B YELLOW = new Color3B(255, 255, 0);
    /** Magenta. */
    public static final Color3B MAGENTA = new Color3B(255, 0, 255);
    /** Orange. */
    public static final Color3B ORANGE = new Color3B(255, 127, 0);

    /** Creates a colour, refusing channels outside 0 to 255. */
    public Color3B {
        if ((r | g | b) >>> 8 != 0) {
            throw new IllegalArgumentException(
                    "A colour's channels go from 0 to 255, unlike (" + r + ", " + g + ", " + b + ").");
        }
    }

    /** Returns this colour with an opacity from 0 to 255. */
    public Color4B withAlpha(int alpha) {
        return new Color4B(r, g, b, alpha);
    }
}
