package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;
import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.Mesh;
import dev.copra.scene.internal.CommandVisual;
import dev.copra.scene.internal.Stage;

/** A rectangle that shades from one colour to another along a vector: at first from top to bottom. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class LayerGradient extends Layer {
    private static final Vec2 DOWN = new Vec2(0, -1);

    private static final class Gradient extends CommandVisual {
        final Mesh mesh = new Mesh(Mesh.Kind.TEXTURED);
        Color4B start = Color4B.BLACK;
        Color4B end = Color4B.BLACK;
        Vec2 vector = DOWN;
        boolean compressed = true;
        BlendFunc blendFunc = BlendFunc.ALPHA_PREMULTIPLIED;

        Gradient() {
            super(false);
        }

        @Override
        protected void paint(Stage stage, int slot, float width, float height) {
            super.paint(stage, slot, width, height);
            Vec2 along = vector.getNormalized();
            float span = 2 * (compressed ? Math.abs(along.x()) + Math.abs(along.y()) : (float) Math.sqrt(2));
            mesh.clear();
            for (int corner = 0; corner < 4; corner++) {
                int right = corner & 1;
                int top = corner >> 1;
                float progress = 0.5f + ((2 * right - 1) * along.x() + (2 * top - 1) * along.y()) / span;
                mesh.vertex(right * width, top * height, 0.5f, 0.5f, Mesh.color(mix(progress)));
            }
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.draw(mesh, null, Blends.ofPlainColor(blendFunc), tint);
        }

        private int mix(float progress) {
            int mixed = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                int from = start.toRgba() >>> shift & 0xff;
                int to = end.toRgba() >>> shift & 0xff;
                mixed |= Math.round(from + (to - from) * progress) << shift;
            }
            return mixed;
        }
    }

    private final Gradient gradient;

    /** Creates a black layer as large as the design. */
    @Create
    public LayerGradient() {
        this(new Gradient());
    }

    /** Creates a layer that shades from the top down. */
    public LayerGradient(Color4B start, Color4B end) {
        this(start, end, DOWN);
    }

    /** Creates a layer that shades along a vector. */
    public LayerGradient(Color4B start, Color4B end, Vec2 vector) {
        this();
        initWithColor(start, end, vector);
    }

    private LayerGradient(Gradient gradient) {
        super(gradient);
        this.gradient = gradient;
    }

    /** Takes the colours at the top and at the bottom. */
    @Create
    public final void initWithColor(Color4B start, Color4B end) {
        initWithColor(start, end, DOWN);
    }

    /** Takes the colours, and the direction from the first to the second. */
    @Create
    public final void initWithColor(Color4B start, Color4B end, Vec2 vector) {
        checkThread();
        if (vector.equals(Vec2.ZERO)) {
            throw new IllegalArgumentException("A gradient needs a direction, such as (0, -1) for downwards.");
        }
        gradient.start = start;
        gradient.end = end;
        gradient.vector = vector;
        gradient.repaint();
    }

    /** Returns the first colour. */
    public final Color3B getStartColor() {
        return gradient.start.rgb();
    }

    /** Sets the first colour, keeping its opacity. */
    public final void setStartColor(Color3B color) {
        initWithColor(color.withAlpha(getStartOpacity()), gradient.end, gradient.vector);
    }

    /** Returns the second colour. */
    public final Color3B getEndColor() {
        return gradient.end.rgb();
    }

    /** Sets the second colour, keeping its opacity. */
    public final void setEndColor(Color3B color) {
        initWithColor(gradient.start, color.withAlpha(getEndOpacity()), gradient.vector);
    }

    /** Returns the first colour's opacity. */
    public final int getStartOpacity() {
        return gradient.start.a();
    }

    /** Sets the first colour's opacity, from 0 to 255. */
    public final void setStartOpacity(int opacity) {
        initWithColor(getStartColor().withAlpha(opacity), gradient.end, gradient.vector);
    }

    /** Returns the second colour's opacity. */
    public final int getEndOpacity() {
        return gradient.end.a();
    }

    /** Sets the second colour's opacity, from 0 to 255. */
    public final void setEndOpacity(int opacity) {
        initWithColor(gradient.start, getEndColor().withAlpha(opacity), gradient.vector);
    }

    /** Returns the direction from the first colour to the second. */
    public final Vec2 getVector() {
        return gradient.vector;
    }

    /** Sets the direction from the first colour to the second. */
    public final void setVector(Vec2 vector) {
        initWithColor(gradient.start, gradient.end, vector);
    }

    /** Returns whether both colours are reached in full whatever the direction, as at first. */
    public final boolean isCompressedInterpolation() {
        return gradient.compressed;
    }

    /** Sets whether both colours are reached in full whatever the direction, or only along a diagonal. */
    public final void setCompressedInterpolation(boolean compressed) {
        checkThread();
        gradient.compressed = compressed;
        gradient.repaint();
    }

    /** Returns how the colours mix with what lies behind. */
    public final BlendFunc getBlendFunc() {
        return gradient.blendFunc;
    }

    /** Sets how the colours mix with what lies behind. */
    public final void setBlendFunc(BlendFunc blendFunc) {
        checkThread();
        gradient.blendFunc = blendFunc;
    }
}
