package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import dev.copra.platform.internal.HostException;

/** The shader that paints a quad with a texture times a colour. */
final class QuadProgram {
    static final int POSITION = 0;
    static final int TEX_COORD = 1;
    static final int COLOR = 2;

    private static final String VERTEX = """
            layout(location = 0) in vec2 position;
            layout(location = 1) in vec2 texCoord;
            layout(location = 2) in vec4 color;
            uniform vec4 scaleAndOffset;
            out vec2 uv;
            flat out vec4 tint;
            void main() {
                gl_Position = vec4(position * scaleAndOffset.xy + scaleAndOffset.zw, 0.0, 1.0);
                uv = texCoord;
                tint = color;
            }
            """;

    private static final String FRAGMENT = """
            uniform sampler2D page;
            in highp vec2 uv;
            flat in vec4 tint;
            out vec4 fragment;
            void main() {
                fragment = texture(page, uv) * tint;
            }
            """;

    private final Gl gl;
    private final int program;
    private final int scaleAndOffset;

    QuadProgram(Gl gl) {
        this.gl = gl;
        program = gl.createProgram();
        attach(Gl.VERTEX_SHADER, VERTEX);
        attach(Gl.FRAGMENT_SHADER, FRAGMENT);
        gl.linkProgram(program);
        if (gl.getProgrami(program, Gl.LINK_STATUS) == 0) {
            throw refused(gl.getProgramInfoLog(program));
        }
        scaleAndOffset = gl.getUniformLocation(program, "scaleAndOffset");
    }

    void use(Viewport view) {
        gl.useProgram(program);
        gl.uniform4f(
                scaleAndOffset,
                2 * view.scaleX() / view.frameWidth(),
                2 * view.scaleY() / view.frameHeight(),
                2 * view.left() / view.frameWidth() - 1,
                2 * view.bottom() / view.frameHeight() - 1);
    }

    void delete() {
        gl.deleteProgram(program);
    }

    private void attach(int type, String source) {
        int shader = gl.createShader(type);
        gl.shaderSource(shader, gl.shaderHeader() + "\n" + source);
        gl.compileShader(shader);
        if (gl.getShaderi(shader, Gl.COMPILE_STATUS) == 0) {
            throw refused(gl.getShaderInfoLog(shader));
        }
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
    }

    private static HostException refused(String log) {
        return new HostException(
                "The graphics driver refused Copra's shader, which needs OpenGL 3.3 or GLES 3.0. Update the driver."
                        + " It said: " + log.trim());
    }
}
