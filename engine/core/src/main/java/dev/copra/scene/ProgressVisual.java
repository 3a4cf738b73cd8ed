package dev.copra.scene;

import dev.copra.math.Vec2;
import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.Mesh;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.internal.CommandVisual;
import org.jspecify.annotations.Nullable;

/** Draws the part of a sprite that a progress timer shows. It is a few vertices, so it is worked out at every draw. */
final class ProgressVisual extends CommandVisual {
    /** The corners in the order that a hand passes them, clockwise from twelve. */
    private static final float[] CORNERS = {1, 1, 1, 0, 0, 0, 0, 1};

    @Nullable
    Sprite sprite;

    ProgressTimer.Type type = ProgressTimer.Type.RADIAL;
    float percentage;
    Vec2 midpoint = new Vec2(0.5f, 0.5f);
    Vec2 barChangeRate = new Vec2(1, 1);
    boolean reversed;

    private final Mesh mesh = new Mesh(Mesh.Kind.TEXTURED);

    ProgressVisual() {
        super(false);
    }

    @Override
    public void draw(Canvas canvas) {
        if (sprite == null || percentage == 0) {
            return;
        }
        QuadVisual quad = sprite.quad();
        mesh.clear();
        if (type == ProgressTimer.Type.BAR) {
            bar(quad);
        } else {
            fan(quad);
        }
        canvas.draw(mesh, quad.texture, quad.blend(), Rgba.multiply(tint, sprite.rgba));
    }

    private void bar(QuadVisual quad) {
        float width = 1 - barChangeRate.x() * (1 - percentage / 100);
        float height = 1 - barChangeRate.y() * (1 - percentage / 100);
        float left = Math.max(0, Math.min(midpoint.x() - width / 2, 1 - width));
        float bottom = Math.max(0, Math.min(midpoint.y() - height / 2, 1 - height));
        for (int corner = 0; corner < 4; corner++) {
            quad.addVertex(mesh, left + (corner & 1) * width, bottom + (corner >> 1) * height, Rgba.WHITE);
        }
    }

    /** Works clockwise; a reversed timer is the mirror image of that. */
    private void fan(QuadVisual quad) {
        float centreX = reversed ? 1 - midpoint.x() : midpoint.x();
        float centreY = midpoint.y();
        double angle = 2 * Math.PI * percentage / 100;
        float lastX = centreX;
        float lastY = 1;
        for (int at = 0; at < CORNERS.length; at += 2) {
            double turn = Math.atan2(Math.abs(CORNERS[at] - centreX), CORNERS[at + 1] - centreY);
            if ((CORNERS[at] == 1 ? turn : 2 * Math.PI - turn) >= angle) {
                break;
            }
            triangle(quad, centreX, lastX, lastY, CORNERS[at], CORNERS[at + 1]);
            lastX = CORNERS[at];
            lastY = CORNERS[at + 1];
        }
        float towardsX = (float) Math.sin(angle);
        float towardsY = (float) Math.cos(angle);
        float distance = Math.min(toEdge(centreX, towardsX), toEdge(centreY, towardsY));
        triangle(quad, centreX, lastX, lastY, centreX + towardsX * distance, centreY + towardsY * distance);
    }

    private static float toEdge(float from, float towards) {
        return Math.abs(towards) < 1e-6f ? Float.MAX_VALUE : ((towards > 0 ? 1 : 0) - from) / towards;
    }

    private void triangle(QuadVisual quad, float centreX, float fromX, float fromY, float toX, float toY) {
        vertex(quad, centreX, midpoint.y());
        vertex(quad, fromX, fromY);
        vertex(quad, toX, toY);
        vertex(quad, toX, toY);
    }

    private void vertex(QuadVisual quad, float x, float y) {
        quad.addVertex(mesh, reversed ? 1 - x : x, y, Rgba.WHITE);
    }
}
