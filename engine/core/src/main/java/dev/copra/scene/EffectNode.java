package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.render.BlendFunc;
import dev.copra.render.GLProgramState;
import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Canvas;
import dev.copra.scene.internal.CommandVisual;
import org.jspecify.annotations.Nullable;

/**
 * Draws its children into one picture, and then draws that with its own colour, opacity, blending and shader. So a
 * group fades as a whole, with no overlaps showing through, and a shader can act on a whole scene. It costs an extra
 * pass over the screen.
 */
@Scriptable(value = "cc", properties = false)
public class EffectNode extends Node {
    private static final class Picture extends CommandVisual {
        BlendFunc blendFunc = BlendFunc.ALPHA_PREMULTIPLIED;

        @Nullable
        GLProgramState programState;

        Picture() {
            super(true);
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.drawAsPicture(slot, Blends.of(blendFunc), tint, programState);
        }
    }

    private final Picture picture;

    /** Creates a node with no shader. */
    @Create
    public EffectNode() {
        this(new Picture());
    }

    private EffectNode(Picture picture) {
        super(picture);
        this.picture = picture;
    }

    /** Returns the shader, or null. */
    public final @Nullable GLProgramState getGLProgramState() {
        return picture.programState;
    }

    /** Sets the shader. Its {@code v_texCoord} goes over the whole frame, from (0, 0) at the bottom left to (1, 1). */
    public final void setGLProgramState(@Nullable GLProgramState programState) {
        checkThread();
        picture.programState = programState;
    }

    /** Returns how the picture mixes with what lies behind. */
    public final BlendFunc getBlendFunc() {
        return picture.blendFunc;
    }

    /** Sets how the picture mixes with what lies behind. */
    public final void setBlendFunc(BlendFunc blendFunc) {
        checkThread();
        picture.blendFunc = blendFunc;
    }
}
