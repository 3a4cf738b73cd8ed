package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;

/** How a texture is read. Only textures that sample alike can share a page. */
public record Sampling(boolean smooth, boolean mipmapped, boolean repeating) {
    public static final Sampling DEFAULT = new Sampling(true, false, false);

    /** Mipmaps and repeating would reach a page's other pictures. */
    boolean allowsSharing() {
        return !mipmapped && !repeating;
    }

    void apply(Gl gl) {
        int filter = smooth ? Gl.LINEAR : Gl.NEAREST;
        int mipmapFilter = smooth ? Gl.LINEAR_MIPMAP_LINEAR : Gl.NEAREST_MIPMAP_NEAREST;
        int wrap = repeating ? Gl.REPEAT : Gl.CLAMP_TO_EDGE;
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MAG_FILTER, filter);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, mipmapped ? mipmapFilter : filter);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_WRAP_S, wrap);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_WRAP_T, wrap);
    }
}
