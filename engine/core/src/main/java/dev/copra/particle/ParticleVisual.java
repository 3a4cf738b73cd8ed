package dev.copra.particle;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.render.BlendFunc;
import dev.copra.render.SpriteFrame;
import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.Mesh;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.internal.CommandVisual;
import java.util.Arrays;

/** Draws a system's particles as one mesh, written afresh when they have moved. */
final class ParticleVisual extends CommandVisual {
    /** Writes a, b, c, d, tx and ty of the mapping from the emitter to the space that its particles stay behind in. */
    interface Placing {
        void write(float[] matrix);
    }

    final Particles particles;
    Emitter emitter = new Emitter();
    Placing space = matrix -> {};
    boolean stale;

    private final Mesh mesh = new Mesh(Mesh.Kind.TEXTURED);
    private final float[] matrix = new float[6];
    private final float[] drawnMatrix = new float[6];
    private SpriteFrame frame;
    private int drawnTint;

    /** The u and v of the bottom left, bottom right, top left and top right. */
    private final float[] corners = new float[8];

    ParticleVisual(Particles particles, SpriteFrame frame) {
        super(false);
        this.particles = particles;
        this.frame = frame;
        setFrame(frame);
    }

    SpriteFrame frame() {
        return frame;
    }

    void setFrame(SpriteFrame frame) {
        this.frame = frame;
        Rect rect = frame.getRect();
        Size whole = frame.getTexture().getContentSize();
        for (int corner = 0; corner < 4; corner++) {
            int right = corner & 1;
            int top = corner >> 1;
            float x = frame.isRotated() ? top * rect.height() : right * rect.width();
            float y = frame.isRotated() ? right * rect.width() : (1 - top) * rect.height();
            corners[corner * 2] = (rect.x() + x) / whole.width();
            corners[corner * 2 + 1] = (rect.y() + y) / whole.height();
        }
        stale = true;
    }

    @Override
    public void draw(Canvas canvas) {
        space.write(matrix);
        if (stale || tint != drawnTint || !Arrays.equals(matrix, drawnMatrix)) {
            stale = false;
            drawnTint = tint;
            System.arraycopy(matrix, 0, drawnMatrix, 0, matrix.length);
            writeMesh();
        }
        canvas.draw(mesh, frame.getTexture(), Blends.of(emitter.blendFunc), Rgba.WHITE);
    }

    private void writeMesh() {
        float[] data = particles.data;
        float[] m = matrix;
        float determinant = m[0] * m[3] - m[1] * m[2];
        float inverse = determinant == 0 ? 0 : 1 / determinant;
        mesh.clear();
        mesh.reserve(data.length / Particles.STRIDE);
        for (int at = 0; at < particles.count * Particles.STRIDE; at += Particles.STRIDE) {
            float behindX = data[at + Particles.ORIGIN] - m[4];
            float behindY = data[at + Particles.ORIGIN + 1] - m[5];
            float x = data[at + Particles.X] + (m[3] * behindX - m[2] * behindY) * inverse;
            float y = data[at + Particles.Y] + (m[0] * behindY - m[1] * behindX) * inverse;
            float half = particles.current(at, Particles.SIZE) / 2;
            float spin = particles.current(at, Particles.SPIN);
            float cos = spin == 0 ? half : half * (float) Math.cos(Math.toRadians(spin));
            float sin = spin == 0 ? 0 : -half * (float) Math.sin(Math.toRadians(spin));
            int color = color(at);
            mesh.vertex(x - cos + sin, y - sin - cos, corners[0], corners[1], color);
            mesh.vertex(x + cos + sin, y + sin - cos, corners[2], corners[3], color);
            mesh.vertex(x - cos - sin, y - sin + cos, corners[4], corners[5], color);
            mesh.vertex(x + cos - sin, y + sin + cos, corners[6], corners[7], color);
        }
    }

    /** Editors preview any blending but the normal one with straight colours, so those are left straight. */
    private int color(int at) {
        int rgba = (int) (particles.current(at, Particles.RED) * (tint >>> 24) + 0.5f) << 24
                | (int) (particles.current(at, Particles.GREEN) * (tint >> 16 & 0xff) + 0.5f) << 16
                | (int) (particles.current(at, Particles.BLUE) * (tint >> 8 & 0xff) + 0.5f) << 8
                | (int) (particles.current(at, Particles.ALPHA) * (tint & 0xff) + 0.5f);
        BlendFunc blend = emitter.blendFunc;
        boolean normal = blend.src() == BlendFunc.Factor.ONE && blend.dst() == BlendFunc.Factor.ONE_MINUS_SRC_ALPHA;
        return normal ? Mesh.color(rgba) : Mesh.premultipliedColor(rgba);
    }
}
