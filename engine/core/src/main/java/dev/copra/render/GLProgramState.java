package dev.copra.render;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.render.internal.Effect;

/**
 * A {@link GLProgram} with values for its uniforms, to give to sprites and effect nodes. A uniform that was never set
 * is zero. Each setter throws {@code IllegalArgumentException} unless the program declares that name with that type.
 */
@Scriptable(value = "cc", properties = false)
public final class GLProgramState extends Effect {
    private final GLProgram program;

    /** Creates a state with no uniform set. */
    @Create("GLProgram")
    public GLProgramState(GLProgram program) {
        super(program.source);
        this.program = program;
    }

    /** Returns the program. */
    public GLProgram getGLProgram() {
        return program;
    }

    /** Sets an {@code int}. */
    public void setUniformInt(String name, int value) {
        floats(name, "int")[0] = Float.intBitsToFloat(value);
    }

    /** Sets a {@code float}. */
    public void setUniformFloat(String name, float value) {
        floats(name, "float")[0] = value;
    }

    /** Sets a {@code vec2}. */
    public void setUniformVec2(String name, float x, float y) {
        float[] value = floats(name, "vec2");
        value[0] = x;
        value[1] = y;
    }

    /** Sets a {@code vec2}. */
    public void setUniformVec2(String name, Vec2 value) {
        setUniformVec2(name, value.x(), value.y());
    }

    /** Sets a {@code vec3}. */
    public void setUniformVec3(String name, float x, float y, float z) {
        float[] value = floats(name, "vec3");
        value[0] = x;
        value[1] = y;
        value[2] = z;
    }

    /** Sets a {@code vec4}. */
    public void setUniformVec4(String name, float x, float y, float z, float w) {
        float[] value = floats(name, "vec4");
        value[0] = x;
        value[1] = y;
        value[2] = z;
        value[3] = w;
    }

    /** Sets a {@code mat4} from 16 numbers, column by column. */
    public void setUniformMat4(String name, float... columns) {
        if (columns.length != 16) {
            throw new IllegalArgumentException("A mat4 takes 16 numbers, not " + columns.length + ".");
        }
        System.arraycopy(columns, 0, floats(name, "mat4"), 0, 16);
    }

    /** Sets a {@code sampler2D}. */
    public void setUniformTexture(String name, Texture2D texture) {
        setSampler(name, texture);
    }
}
