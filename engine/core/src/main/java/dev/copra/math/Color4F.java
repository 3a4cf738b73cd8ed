package dev.copra.math;

import dev.copra.annotations.Scriptable;

/** A colour with straight alpha, each channel from 0 to 1; or a spread around such a colour. */
@Scriptable(value = "cc", properties = false)
public record Color4F(float r, float g, float b, float a) {
    /** Opaque white. */
    public static final Color4F WHITE = new Color4F(1, 1, 1, 1);
    /** Opaque black. */
    public static final Color4F BLACK = new Color4F(0, 0, 0, 1);
    /** Zero in every channel. */
    public static final Color4F CLEAR = new Color4F(0, 0, 0, 0);

    /** Returns the same colour as one given in bytes. */
    public static Color4F of(Color4B color) {
        return new Color4F(color.r() / 255f, color.g() / 255f, color.b() / 255f, color.a() / 255f);
    }
}
