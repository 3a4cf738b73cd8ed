package dev.copra.render;

import dev.copra.annotations.Scriptable;

/**
 * How a node's colour mixes with what lies behind it: {@code src × own + dst × behind}. Textures and tints are always
 * premultiplied by their alpha. A plain colour, as of a {@code LayerColor}, is not multiplied by it a second time for
 * a {@code src} of {@code SRC_ALPHA}.
 */
@Scriptable(value = "cc", properties = false)
public record BlendFunc(Factor src, Factor dst) {
    /** Covers what lies behind as far as the alpha says. The default. */
    public static final BlendFunc ALPHA_PREMULTIPLIED = new BlendFunc(Factor.ONE, Factor.ONE_MINUS_SRC_ALPHA);

    /** Adds light, as for fire. */
    public static final BlendFunc ADDITIVE = new BlendFunc(Factor.SRC_ALPHA, Factor.ONE);

    /** Replaces what lies behind, whatever the alpha. */
    public static final BlendFunc DISABLE = new BlendFunc(Factor.ONE, Factor.ZERO);

    /** The OpenGL blend factor of the same name. */
    public enum Factor {
        ZERO(0),
        ONE(1),
        SRC_COLOR(0x300),
        ONE_MINUS_SRC_COLOR(0x301),
        SRC_ALPHA(0x302),
        ONE_MINUS_SRC_ALPHA(0x303),
        DST_ALPHA(0x304),
        ONE_MINUS_DST_ALPHA(0x305),
        DST_COLOR(0x306),
        ONE_MINUS_DST_COLOR(0x307),
        SRC_ALPHA_SATURATE(0x308);

        private final int glValue;

        Factor(int glValue) {
            this.glValue = glValue;
        }

        /** Returns the number that OpenGL gives this factor. */
        public int glValue() {
            return glValue;
        }
    }
}
