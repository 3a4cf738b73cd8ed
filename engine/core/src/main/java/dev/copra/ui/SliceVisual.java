package dev.copra.ui;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.render.BlendFunc;
import dev.copra.render.SpriteFrame;
import dev.copra.render.internal.Blends;
import dev.copra.scene.internal.Stage;
import dev.copra.scene.internal.Visual;
import org.jspecify.annotations.Nullable;

/** Draws a frame as nine quads that batch with sprites. */
final class SliceVisual extends Visual {
    /** Where the four cuts along one side lie, from the left or from the top. */
    private static final class Cuts {
        /** In the stored rectangle, in the texture's points. */
        final float[] source = new float[4];

        final float[] target = new float[4];

        /** The fractions of the picture between which it shows. */
        float shownFrom;

        float shownTo = 1;

        /**
         * The caps are measured in the untrimmed picture, of which only {@code kept} points from {@code trimmed} on are
         * stored.
         */
        void place(float whole, float before, float after, float trimmed, float kept, float length, float capScale) {
            float scale = before + after == 0 ? 0 : Math.min(capScale, length / (before + after));
            float middle = whole - before - after;
            float stretched = length - (before + after) * scale;
            for (int i = 0; i < 4; i++) {
                float cut = i == 0 ? 0 : i == 1 ? before : i == 2 ? whole - after : whole;
                float shown = Math.max(shownFrom * whole, Math.min(cut, shownTo * whole));
                float at = Math.max(trimmed, Math.min(shown, trimmed + kept));
                // A middle of no size has still to fill the gap, with the line of pixels where the caps meet.
                float along = middle > 0 ? (at - before) / middle : at > before || (at == before && i > 1) ? 1 : 0;
                source[i] = at - trimmed;
                target[i] = Math.min(at, before) * scale
                        + Math.max(0, Math.min(along, 1)) * stretched
                        + Math.max(0, at - (whole - after)) * scale;
            }
        }
    }

    @Nullable
    SpriteFrame frame;

    Rect middle = Rect.ZERO;
    boolean sliced = true;
    float capScale = 1;
    boolean flippedX;
    boolean flippedY;
    BlendFunc blendFunc = BlendFunc.ALPHA_PREMULTIPLIED;

    private final Cuts columns = new Cuts();
    private final Cuts rows = new Cuts();
    private final int[] parts = new int[9];
    private int partCount;

    void setShownPart(float from, float to) {
        columns.shownFrom = from;
        columns.shownTo = to;
        repaint();
    }

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        if (frame == null) {
            return;
        }
        while (partCount < parts.length) {
            parts[partCount++] = stage.tree.addPart(slot);
        }
        cut(frame, Math.max(0, width), Math.max(0, height));
        for (int i = 0; i < parts.length; i++) {
            int column = i % 3;
            int row = i / 3;
            paintPicture(stage, parts[i], frame, column, row);
            float left = flippedX ? width - columns.target[column] : columns.target[column];
            float right = flippedX ? width - columns.target[column + 1] : columns.target[column + 1];
            float top = flippedY ? rows.target[row] : height - rows.target[row];
            float bottom = flippedY ? rows.target[row + 1] : height - rows.target[row + 1];
            stage.poses.setBox(parts[i], left, bottom, right - left, top - bottom);
        }
    }

    @Override
    protected void paintTint(Stage stage, int slot, int tint) {
        for (int i = 0; i < partCount; i++) {
            stage.tree.paints.setColor(parts[i], tint);
        }
    }

    @Override
    protected void erase(Stage stage) {
        while (partCount > 0) {
            stage.tree.remove(parts[--partCount]);
        }
    }

    private void cut(SpriteFrame frame, float width, float height) {
        Size whole = frame.getOriginalSize();
        Rect kept = frame.getRect();
        columns.place(
                whole.width(),
                sliced ? middle.x() : 0,
                sliced ? whole.width() - middle.getMaxX() : 0,
                (whole.width() - kept.width()) / 2 + frame.getOffset().x(),
                kept.width(),
                width,
                capScale);
        rows.place(
                whole.height(),
                sliced ? middle.y() : 0,
                sliced ? whole.height() - middle.getMaxY() : 0,
                (whole.height() - kept.height()) / 2 - frame.getOffset().y(),
                kept.height(),
                height,
                capScale);
    }

    private void paintPicture(Stage stage, int part, SpriteFrame frame, int column, int row) {
        Rect kept = frame.getRect();
        Size sheet = frame.getTexture().getContentSize();
        // A rotated frame is stored turned clockwise: its top is at the right, and its left at the top.
        boolean rotated = frame.isRotated();
        float left = rotated ? kept.height() - rows.source[row + 1] : columns.source[column];
        float right = rotated ? kept.height() - rows.source[row] : columns.source[column + 1];
        float top = rotated ? columns.source[column] : rows.source[row];
        float bottom = rotated ? columns.source[column + 1] : rows.source[row + 1];
        stage.tree.paints.setTexture(
                part,
                frame.getTexture(),
                Blends.of(blendFunc),
                (kept.x() + left) / sheet.width(),
                (kept.y() + top) / sheet.height(),
                (kept.x() + right) / sheet.width(),
                (kept.y() + bottom) / sheet.height(),
                rotated);
    }
}
