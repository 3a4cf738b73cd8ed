package dev.copra.tilemap;

import dev.copra.annotations.Scriptable;

/** The bits that say how a tile lies in its cell. Combine them with {@code |}. */
@Scriptable(value = "cc", properties = false)
public final class TMXTileFlags {
    /** Mirrored from left to right. */
    public static final int HORIZONTAL = 0x8000_0000;

    /** Upside down. */
    public static final int VERTICAL = 0x4000_0000;

    /** With x and y swapped, before the other flips. On a hexagonal map: turned 60 degrees clockwise, after them. */
    public static final int DIAGONAL = 0x2000_0000;

    /** On a hexagonal map: turned 120 degrees clockwise, after the flips. */
    public static final int ROTATED_120 = 0x1000_0000;

    private TMXTileFlags() {}
}
