package dev.copra.text.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.internal.Stage;
import dev.copra.scene.internal.Visual;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Draws a layout with one quad a glyph, rasterised for the pixels that the view gives a point. */
public final class TextVisual extends Visual {
    private @Nullable Font font;
    private TextLayout layout = TextLayout.EMPTY;
    private float fontSize;
    private int textRgba = Rgba.WHITE;
    private int[] parts = new int[0];
    private int partCount;

    /** Takes what to draw at the next repaint. */
    public void setText(Font font, TextLayout layout, float fontSize) {
        this.font = font;
        this.layout = layout;
        this.fontSize = fontSize;
    }

    public int textRgba() {
        return textRgba;
    }

    public void setTextRgba(int textRgba) {
        checkThread();
        this.textRgba = textRgba;
        repaint();
    }

    @Override
    public boolean dependsOnPixelScale() {
        return true;
    }

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        float pixelsPerEm = Math.max(1, Math.min(fontSize * stage.viewport.pixelScale(), Font.LARGEST));
        float pointsPerPixel = fontSize / pixelsPerEm;
        int used = 0;
        for (TextLayout.Placed placed : layout.glyphs) {
            Font.Glyph glyph = requireNonNull(font).glyph(placed.glyph(), pixelsPerEm);
            if (glyph.texture() == null) {
                continue;
            }
            int part = part(stage, slot, used++);
            // Whole pixels apart, so that every glyph is as sharp as the first.
            int left = Math.round(placed.x() * pixelsPerEm) + glyph.left();
            int bottom =
                    Math.round((height - placed.baseline() * fontSize) / pointsPerPixel) + glyph.top() - glyph.height();
            stage.tree.paints.setTexture(part, glyph.texture(), Blends.NORMAL);
            stage.poses.setBox(
                    part,
                    left * pointsPerPixel,
                    bottom * pointsPerPixel,
                    glyph.width() * pointsPerPixel,
                    glyph.height() * pointsPerPixel);
        }
        // A few spare quads stay, empty, so that a number that changes its length leaves the draw list alone.
        removeParts(stage, Math.min(partCount, used + 8));
        for (int spare = used; spare < partCount; spare++) {
            stage.poses.setBox(parts[spare], 0, 0, 0, 0);
        }
    }

    @Override
    protected void paintTint(Stage stage, int slot, int tint) {
        int rgba = Rgba.multiply(tint, textRgba);
        for (int i = 0; i < partCount; i++) {
            stage.tree.paints.setColor(parts[i], rgba);
        }
    }

    @Override
    protected void erase(Stage stage) {
        removeParts(stage, 0);
    }

    private int part(Stage stage, int slot, int index) {
        if (index == partCount) {
            if (partCount == parts.length) {
                parts = Arrays.copyOf(parts, partCount * 2 + 8);
            }
            parts[partCount++] = stage.tree.addPart(slot);
        }
        return parts[index];
    }

    private void removeParts(Stage stage, int kept) {
        while (partCount > kept) {
            stage.tree.remove(parts[--partCount]);
        }
    }
}
