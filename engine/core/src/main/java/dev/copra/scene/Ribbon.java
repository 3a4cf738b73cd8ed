package dev.copra.scene;

import static java.util.Objects.requireNonNull;

import dev.copra.render.BlendFunc;
import dev.copra.render.Texture2D;
import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.Mesh;
import dev.copra.render.internal.Poses;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.internal.CommandVisual;
import dev.copra.scene.internal.Stage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The trail of a {@link MotionStreak}: points in its parent's space that fade with age, drawn as a band. */
final class Ribbon extends CommandVisual {
    private static final int X = 0;
    private static final int Y = 1;

    /** From 1 when the point is laid to 0 when it is gone. */
    private static final int LIFE = 2;

    private static final int STRIDE = 3;

    float fadeSeconds = 1;
    float shortestSegment = 1;
    float stroke = 1;
    BlendFunc blendFunc = BlendFunc.ALPHA_PREMULTIPLIED;

    @Nullable
    Texture2D texture;

    private final Mesh mesh = new Mesh(Mesh.Kind.TEXTURED);
    private float[] points = new float[16 * STRIDE];
    private int count;
    private float headX;
    private float headY;
    private @Nullable Poses poses;

    Ribbon() {
        super(false);
    }

    void clear() {
        count = 0;
    }

    /** Ages the trail, and extends it to where its node now is. */
    void advance(float dt, float x, float y) {
        int dead = 0;
        for (int i = 0; i < count; i++) {
            points[i * STRIDE + LIFE] -= dt / fadeSeconds;
            dead += points[i * STRIDE + LIFE] <= 0 ? 1 : 0;
        }
        count -= dead;
        System.arraycopy(points, dead * STRIDE, points, 0, count * STRIDE);

        double moved = count == 0 ? Double.MAX_VALUE : Math.hypot(x - get(count - 1, X), y - get(count - 1, Y));
        if (moved >= shortestSegment && moved > 0) {
            if (count * STRIDE == points.length) {
                points = Arrays.copyOf(points, points.length * 2);
            }
            points[count * STRIDE + X] = x;
            points[count * STRIDE + Y] = y;
            points[count++ * STRIDE + LIFE] = 1;
        }
    }

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        super.paint(stage, slot, width, height);
        poses = stage.poses;
    }

    @Override
    public void draw(Canvas canvas) {
        // The mesh is in the node's space, and the node may have moved since the last update.
        headX = requireNonNull(poses).x(slot);
        headY = poses.y(slot);
        mesh.clear();
        for (int i = 1; i < count; i++) {
            crossSection(i - 1);
            crossSection(i);
        }
        canvas.draw(mesh, texture, texture == null ? Blends.ofPlainColor(blendFunc) : Blends.of(blendFunc), tint);
    }

    private void crossSection(int point) {
        int before = Math.max(0, point - 1);
        int after = Math.min(count - 1, point + 1);
        float alongX = get(after, X) - get(before, X);
        float alongY = get(after, Y) - get(before, Y);
        float scale = stroke / 2 / Math.max((float) Math.hypot(alongX, alongY), 1e-6f);
        float x = get(point, X) - headX;
        float y = get(point, Y) - headY;
        float v = (float) point / (count - 1);
        int color = Mesh.color(Rgba.COLOR | Math.round(255 * get(point, LIFE)));
        mesh.vertex(x - alongY * scale, y + alongX * scale, 0, v, color);
        mesh.vertex(x + alongY * scale, y - alongX * scale, 1, v, color);
    }

    private float get(int point, int field) {
        return points[point * STRIDE + field];
    }
}
