package dev.copra.render.internal;

import dev.copra.annotations.Hidden;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's own shader with values for its uniforms. */
@Hidden
public class Effect {
    /** GLES 3.0 promises 16 texture units, and the node's own texture takes the first. */
    private static final int MAX_TEXTURES = 15;

    /** A float uniform has a value; a sampler has a texture. */
    static final class Uniform {
        final String name;
        final String type;
        final float[] value = new float[16];

        @Nullable
        Texture texture;

        Uniform(String name, String type) {
            this.name = name;
            this.type = type;
        }
    }

    final ShaderSource source;
    final List<Uniform> uniforms = new ArrayList<>();

    protected Effect(ShaderSource source) {
        this.source = source;
    }

    /** Returns the floats of a uniform, to be written. */
    protected final float[] floats(String name, String type) {
        return find(name, type).value;
    }

    protected final void setSampler(String name, Texture texture) {
        find(name, "sampler2D").texture = texture;
    }

    private Uniform find(String name, String type) {
        int textures = 0;
        for (int i = 0; i < uniforms.size(); i++) {
            Uniform uniform = uniforms.get(i);
            if (uniform.name.equals(name) && uniform.type.equals(type)) {
                return uniform;
            }
            textures += uniform.texture == null ? 0 : 1;
        }
        String declared = source.typeOf(name);
        if (declared == null) {
            throw new IllegalArgumentException("There is no uniform \"" + name + "\" in " + source.name()
                    + ". Declare it there: uniform " + type + " " + name + ";");
        }
        if (!declared.equals(type)) {
            throw new IllegalArgumentException("The uniform \"" + name + "\" of " + source.name() + " is a " + declared
                    + ", so it cannot be set as a " + type + ".");
        }
        if (type.equals("sampler2D") && textures == MAX_TEXTURES) {
            throw new IllegalArgumentException("A shader can take " + MAX_TEXTURES + " textures besides its node's.");
        }
        Uniform added = new Uniform(name, type);
        uniforms.add(added);
        return added;
    }
}
