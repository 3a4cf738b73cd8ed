package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import dev.copra.render.BlendFunc;

/** Packs a pair of GL blend factors into a byte. */
public final class Blends {
    /** ONE and ONE_MINUS_SRC_ALPHA. */
    public static final int NORMAL = code(1, 0x303);

    /** GL numbers its factors 0, 1 and then 0x300 to 0x308. */
    private static final int GAP = 0x300 - 2;

    private Blends() {}

    /** Returns the code for textured drawing. */
    public static int of(BlendFunc blend) {
        return code(blend.src().glValue(), blend.dst().glValue());
    }

    /** Returns the code for plain colours. They are given straight, and premultiplying has already applied SRC_ALPHA. */
    public static int ofPlainColor(BlendFunc blend) {
        BlendFunc.Factor source = blend.src() == BlendFunc.Factor.SRC_ALPHA ? BlendFunc.Factor.ONE : blend.src();
        return code(source.glValue(), blend.dst().glValue());
    }

    private static int code(int glSource, int glDestination) {
        return pack(glSource) << 4 | pack(glDestination);
    }

    static void apply(Gl gl, int code) {
        gl.blendFunc(unpack(code >> 4), unpack(code & 0xf));
    }

    private static int pack(int factor) {
        return factor < 2 ? factor : factor - GAP;
    }

    private static int unpack(int nibble) {
        return nibble < 2 ? nibble : nibble + GAP;
    }
}
