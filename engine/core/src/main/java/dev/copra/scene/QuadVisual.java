package dev.copra.scene;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;
import dev.copra.render.Texture2D;
import dev.copra.render.internal.Blends;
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

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        // A plain colour is given straight and premultiplied by the renderer, which has then applied SRC_ALPHA.
        boolean applied = texture == null && blendFunc.src() == BlendFunc.Factor.SRC_ALPHA;
        BlendFunc.Factor source = applied ? BlendFunc.Factor.ONE : blendFunc.src();
        int blend = Blends.code(source.glValue(), blendFunc.dst().glValue());
        if (texture == null) {
            stage.tree.paints.setTexture(slot, null, blend);
            stage.poses.setBox(slot, 0, 0, width, height);
            return;
        }
        Size whole = texture.getContentSize();
        float right = rect.x() + (rotated ? rect.height() : rect.width());
        float bottom = rect.y() + (rotated ? rect.width() : rect.height());
        stage.tree.paints.setTexture(
                slot,
                texture,
                blend,
                rect.x() / whole.width(),
                rect.y() / whole.height(),
                right / whole.width(),
                bottom / whole.height(),
                rotated);
        float scaleX = stretch(width, originalSize.width(), flippedX);
        float scaleY = stretch(height, originalSize.height(), flippedY);
        stage.poses.setBox(
                slot,
                width / 2 + (offset.x() - rect.width() / 2) * scaleX,
                height / 2 + (offset.y() - rect.height() / 2) * scaleY,
                rect.width() * scaleX,
                rect.height() * scaleY);
    }

    @Override
    protected void paintTint(Stage stage, int slot, int tint) {
        stage.tree.paints.setColor(slot, tint);
    }

    private static float stretch(float side, float originalSide, boolean flipped) {
        float scale = originalSide == 0 ? 0 : side / originalSide;
        return flipped ? -scale : scale;
    }
}
