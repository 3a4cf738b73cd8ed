package dev.copra.scene;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;
import dev.copra.render.GLProgramState;
import dev.copra.render.Texture2D;
import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.DrawCommand;
import dev.copra.render.internal.Mesh;
import dev.copra.render.internal.Polygon;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.internal.Stage;
import dev.copra.scene.internal.Visual;
import org.jspecify.annotations.Nullable;

/** Draws one frame, or plain white, stretched over a node's content size. */
final class QuadVisual extends Visual {
    @Nullable
    Texture2D texture;

    Rect rect = Rect.ZERO;
    boolean rotated;
    Vec2 offset = Vec2.ZERO;

    /** The content size at which the frame is not stretched. */
    Size originalSize = Size.ZERO;

    boolean flippedX;
    boolean flippedY;
    BlendFunc blendFunc = BlendFunc.ALPHA_PREMULTIPLIED;

    @Nullable
    GLProgramState programState;

    /** The part of the rectangle that is this frame's own, if neighbours reach into the rest. */
    @Nullable
    Polygon polygon;

    private @Nullable Meshed meshed;

    /** The picture as a mesh, for a polygon or a shader of the game's. */
    private final class Meshed implements DrawCommand {
        final Mesh mesh = new Mesh(Mesh.Kind.TEXTURED);

        @Override
        public void draw(Canvas canvas) {
            if (programState != null) {
                canvas.draw(mesh, texture, blend(), programState);
            } else {
                canvas.draw(mesh, texture, blend(), Rgba.WHITE);
            }
        }
    }

    /** Returns whether it draws as its slot's quad, and not as a mesh. */
    boolean isPlain() {
        return meshed == null;
    }

    int blend() {
        return texture == null ? Blends.ofPlainColor(blendFunc) : Blends.of(blendFunc);
    }

    /** Adds the vertex that lies at fractions of the picture's width and height, as it shows. */
    void addVertex(Mesh mesh, float across, float up, int color) {
        float s = flippedX ? 1 - across : across;
        float t = flippedY ? 1 - up : up;
        mesh.vertex(
                boxX() + s * boxWidth(), boxY() + t * boxHeight(), u(rotated ? t : s), v(rotated ? s : 1 - t), color);
    }

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        if (programState != null || polygon != null) {
            meshed = meshed != null ? meshed : new Meshed();
            stage.tree.setCommand(slot, meshed, false);
            return;
        }
        meshed = null;
        if (texture == null) {
            stage.tree.paints.setTexture(slot, null, blend());
        } else {
            stage.tree.paints.setTexture(slot, texture, blend(), u(0), v(0), u(1), v(1), rotated);
        }
        stage.poses.setBox(slot, boxX(), boxY(), boxWidth(), boxHeight());
    }

    @Override
    protected void paintTint(Stage stage, int slot, int tint) {
        if (meshed == null) {
            stage.tree.paints.setColor(slot, tint);
            return;
        }
        meshed.mesh.clear();
        int color = Mesh.color(tint);
        if (polygon != null) {
            addTriangles(meshed.mesh, polygon, color);
            return;
        }
        for (int corner = 0; corner < 4; corner++) {
            addVertex(meshed.mesh, corner & 1, corner >> 1, color);
        }
    }

    private void addTriangles(Mesh mesh, Polygon polygon, int color) {
        for (int triangle = 0; triangle < polygon.triangleCount(); triangle++) {
            for (int vertex = 0; vertex < 4; vertex++) {
                float across = polygon.across(triangle, Math.min(vertex, 2));
                float up = polygon.up(triangle, Math.min(vertex, 2));
                addVertex(mesh, flippedX ? 1 - across : across, flippedY ? 1 - up : up, color);
            }
        }
    }

    /** Returns the texture coordinate at a fraction of the way across the frame as it is stored. */
    private float u(float fraction) {
        float stored = rotated ? rect.height() : rect.width();
        return texture == null
                ? fraction
                : (rect.x() + fraction * stored) / texture.getContentSize().width();
    }

    private float v(float fraction) {
        float stored = rotated ? rect.width() : rect.height();
        return texture == null
                ? fraction
                : (rect.y() + fraction * stored) / texture.getContentSize().height();
    }

    private float boxX() {
        return texture == null ? 0 : width() / 2 + (offset.x() - rect.width() / 2) * stretchX();
    }

    private float boxY() {
        return texture == null ? 0 : height() / 2 + (offset.y() - rect.height() / 2) * stretchY();
    }

    private float boxWidth() {
        return texture == null ? width() : rect.width() * stretchX();
    }

    private float boxHeight() {
        return texture == null ? height() : rect.height() * stretchY();
    }

    private float stretchX() {
        return stretch(width(), originalSize.width(), flippedX);
    }

    private float stretchY() {
        return stretch(height(), originalSize.height(), flippedY);
    }

    private static float stretch(float side, float originalSide, boolean flipped) {
        float scale = originalSide == 0 ? 0 : side / originalSide;
        return flipped ? -scale : scale;
    }
}
