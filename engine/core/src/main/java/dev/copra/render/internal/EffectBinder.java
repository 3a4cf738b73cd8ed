package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.util.Map;
import java.util.WeakHashMap;

/** Makes an {@link Effect} the current program, with its uniforms and textures. */
final class EffectBinder {
    private final Gl gl;
    private final Programs programs;
    private final TextureStore textures;
    private final float[] matrix = new float[16];

    /** What each program was last given, so that one state's values do not show through another's gaps. */
    private final Map<Program, Effect> lastEffects = new WeakHashMap<>();

    private final Effect.Uniform zero = new Effect.Uniform("", "");

    EffectBinder(Gl gl, Programs programs, TextureStore textures) {
        this.gl = gl;
        this.programs = programs;
        this.textures = textures;
    }

    /** Binds an effect; the transform is a, b, c, d, tx and ty to clip space. */
    void bind(Effect effect, float[] transform, float seconds) {
        Program program = programs.custom(effect.source);
        gl.useProgram(program.name);
        matrix[0] = transform[0];
        matrix[1] = transform[1];
        matrix[4] = transform[2];
        matrix[5] = transform[3];
        matrix[10] = 1;
        matrix[12] = transform[4];
        matrix[13] = transform[5];
        matrix[15] = 1;
        gl.uniformMatrix4fv(program.location("CC_PMatrix"), matrix);
        gl.uniformMatrix4fv(program.location("CC_MVPMatrix"), matrix);
        gl.uniform4f(program.location("CC_Time"), seconds / 10, seconds, seconds * 2, seconds * 4);
        Effect last = lastEffects.put(program, effect);
        for (int i = 0; last != null && !last.equals(effect) && i < last.uniforms.size(); i++) {
            set(program, last.uniforms.get(i), zero.value);
        }
        int unit = 0;
        for (int i = 0; i < effect.uniforms.size(); i++) {
            Effect.Uniform uniform = effect.uniforms.get(i);
            if (uniform.texture == null) {
                set(program, uniform, uniform.value);
            } else {
                gl.activeTexture(Gl.TEXTURE0 + ++unit);
                textures.bind(gl, uniform.texture, true);
                gl.activeTexture(Gl.TEXTURE0);
                gl.uniform1i(program.location(uniform.name), unit);
            }
        }
    }

    private void set(Program program, Effect.Uniform uniform, float[] value) {
        int location = program.location(uniform.name);
        switch (uniform.type) {
            case "float" -> gl.uniform1f(location, value[0]);
            case "vec2" -> gl.uniform2f(location, value[0], value[1]);
            case "vec3" -> gl.uniform3f(location, value[0], value[1], value[2]);
            case "vec4" -> gl.uniform4f(location, value[0], value[1], value[2], value[3]);
            case "mat4" -> gl.uniformMatrix4fv(location, value);
            default -> gl.uniform1i(location, Float.floatToRawIntBits(value[0]));
        }
    }
}
