package dev.copra.desktop.internal.gl;

import dev.copra.platform.internal.Gl;

/** The kinds of context that a game can draw in. */
public enum GlApi {
    /** OpenGL 3.3 core. */
    DESKTOP("#version 330 core\n"),
    /** OpenGL ES 3.0, as on a phone. Only EGL provides it, and the same function table serves. */
    GLES(Gl.GLES_SHADER_HEADER);

    final String shaderHeader;

    GlApi(String shaderHeader) {
        this.shaderHeader = shaderHeader;
    }
}
