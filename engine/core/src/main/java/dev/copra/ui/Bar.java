package dev.copra.ui;

import dev.copra.math.Color3B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** A track and the part of it that is filled, as sliders and loading bars show them. */
final class Bar {
    final Scale9Sprite track = new Scale9Sprite();
    final Scale9Sprite fill = new Scale9Sprite();

    @Nullable
    SpriteFrame trackImage;

    @Nullable
    SpriteFrame fillImage;

    boolean sliced;
    Rect capInsets = Rect.ZERO;

    private final Widget owner;

    Bar(Widget owner) {
        this.owner = owner;
        track.setAnchorPoint(0, 0);
        fill.setAnchorPoint(0, 0);
        owner.addPart(track);
        owner.addPart(fill);
    }

    /** Returns the size of its images, or the given one if it has none. */
    Size naturalSize(Size plain) {
        SpriteFrame image = trackImage != null ? trackImage : fillImage;
        return image == null ? plain : image.getOriginalSize();
    }

    boolean isSkinned() {
        return trackImage != null || fillImage != null;
    }

    /** Fills a box, but for a margin above and below. */
    void layOut(Size box, float margin, float fraction, boolean fromRight) {
        float height = box.height() - 2 * margin;
        int radius = Math.max(1, Math.min(8, (int) (height / 2)));
        dress(track, trackImage, radius, Shapes.TRACK);
        dress(fill, fillImage, radius, owner.isEnabled() ? owner.ui.getAccentColor() : Shapes.DIMMED);
        track.setVisible(trackImage != null || !isSkinned());
        track.setPosition(0, margin);
        track.setContentSize(box.width(), height);

        // An image that cannot keep its corners is uncovered, where anything else grows.
        boolean uncovered = fillImage != null && !sliced;
        float width = uncovered ? box.width() : box.width() * fraction;
        float shown = uncovered ? fraction : 1;
        fill.setVisible(fraction > 0 && (fillImage != null || !isSkinned()));
        fill.setPosition(fromRight ? box.width() - width : 0, margin);
        fill.setContentSize(width, height);
        fill.setShownPart(fromRight ? 1 - shown : 0, fromRight ? 1 : shown);
    }

    private void dress(Scale9Sprite sprite, @Nullable SpriteFrame image, int radius, Color3B color) {
        if (image == null) {
            owner.ui.shapes.shape(sprite, radius, 0);
            sprite.setColor(color);
        } else {
            Frames.show(sprite, image, sliced, capInsets);
        }
    }
}
