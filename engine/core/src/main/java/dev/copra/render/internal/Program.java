package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.util.HashMap;
import java.util.Map;

/** A linked pair of shaders in one context. */
final class Program {
    /** The driver's reason for refusing a shader. */
    static final class Refusal extends Exception {
        private static final long serialVersionUID = 1;

        Refusal(String stage, String log) {
            super(stage + ": " + log.trim());
        }
    }

    private static final String[] ATTRIBUTES = {"a_position", "a_texCoord", "a_color", "a_region"};

    final int name;

    private final Gl gl;
    private final Map<String, Integer> locations = new HashMap<>();

    Program(Gl gl, String vertex, String fragment) throws Refusal {
        this.gl = gl;
        name = gl.createProgram();
        try {
            attach(Gl.VERTEX_SHADER, vertex, "in the vertex shader");
            attach(Gl.FRAGMENT_SHADER, fragment, "in the fragment shader");
            for (int index = 0; index < ATTRIBUTES.length; index++) {
                gl.bindAttribLocation(name, index, ATTRIBUTES[index]);
            }
            gl.linkProgram(name);
            if (gl.getProgrami(name, Gl.LINK_STATUS) == 0) {
                throw new Refusal("on linking", gl.getProgramInfoLog(name));
            }
        } catch (Refusal e) {
            delete();
            throw e;
        }
    }

    /** Returns a uniform's location, or -1, which GL ignores, if the program has no use for it. */
    int location(String uniform) {
        Integer location = locations.get(uniform);
        if (location == null) {
            location = gl.getUniformLocation(name, uniform);
            locations.put(uniform, location);
        }
        return location;
    }

    void delete() {
        gl.deleteProgram(name);
    }

    private void attach(int type, String source, String stage) throws Refusal {
        int shader = gl.createShader(type);
        try {
            gl.shaderSource(shader, gl.shaderHeader() + "\n" + source);
            gl.compileShader(shader);
            if (gl.getShaderi(shader, Gl.COMPILE_STATUS) == 0) {
                throw new Refusal(stage, gl.getShaderInfoLog(shader));
            }
            gl.attachShader(name, shader);
        } finally {
            gl.deleteShader(shader);
        }
    }
}
