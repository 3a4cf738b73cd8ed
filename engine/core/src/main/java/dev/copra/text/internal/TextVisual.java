package dev.copra.text.internal;

import dev.copra.render.internal.Rgba;
import dev.copra.scene.internal.Stage;
import dev.copra.scene.internal.Visual;

/** Draws a layout with one quad a glyph, rasterised for the pixels that it covers: shadow, then outline, then text. */
public final class TextVisual extends Visual {
    /** The most pixels to the em that are rasterised; larger text is scaled up. */
    static final float LARGEST = 512;

    /** In ems. */
    private static final float THICKEST_OUTLINE = 1;

    // The label sets these, and then repaints.
    public final TextLayout layout = new TextLayout();
    public float pointsPerUnit = 1;
    public boolean scalable = true;

    /** The points between the top of the content and that of the first line. */
    public float topMargin;

    public int textRgba = Rgba.WHITE;
    public float outlineSize;
    public int outlineRgba;
    public boolean shadow;
    public int shadowRgba;
    public float shadowX;
    public float shadowY;

    private final GlyphQuads quads = new GlyphQuads();
    private final ScaleSteps scale = new ScaleSteps(this::repaint);
    private int shadowEnd;
    private int outlineEnd;

    @Override
    public boolean dependsOnPixelScale() {
        return scalable;
    }

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        stage.tree.watchScale(slot, scalable ? scale : null);
        float wanted = pointsPerUnit * stage.viewport.pixelScale() * scale.step();
        float pixelsPerUnit = scalable ? Math.max(1, Math.min(wanted, LARGEST)) : 1;
        float outline = scalable ? Math.min(outlineSize / pointsPerUnit, THICKEST_OUTLINE) * pixelsPerUnit : 0;
        float top = height - topMargin;
        quads.begin();
        if (shadow) {
            addLayer(stage, slot, pixelsPerUnit, outline, shadowX, top + shadowY);
        }
        shadowEnd = quads.used();
        if (outline > 0) {
            addLayer(stage, slot, pixelsPerUnit, outline, 0, top);
        }
        outlineEnd = quads.used();
        addLayer(stage, slot, pixelsPerUnit, 0, 0, top);
        quads.end(stage.tree);
    }

    @Override
    protected void paintTint(Stage stage, int slot, int tint) {
        quads.setColor(stage.tree, 0, shadowEnd, Rgba.multiply(tint, shadowRgba));
        quads.setColor(stage.tree, shadowEnd, outlineEnd, Rgba.multiply(tint, outlineRgba));
        quads.setColor(stage.tree, outlineEnd, quads.used(), Rgba.multiply(tint, textRgba));
    }

    @Override
    protected void erase(Stage stage) {
        quads.keep(stage.tree, 0);
    }

    private void addLayer(Stage stage, int slot, float pixelsPerUnit, float outline, float originX, float originY) {
        float pointsPerPixel = pointsPerUnit / pixelsPerUnit;
        int shift = Math.round(originX / pointsPerPixel);
        PlacedGlyphs placed = layout.glyphs;
        Strike strike = null;
        for (int i = 0; i < placed.count; i++) {
            Font font = placed.font(i);
            if (strike == null || !strike.font.equals(font)) {
                strike = font.cache.strike(font, pixelsPerUnit, outline);
            }
            Glyph glyph = strike.glyph(placed.numbers[i]);
            if (glyph.texture() != null) {
                // Whole pixels apart, so that every glyph is as sharp as the first.
                int left = shift + Math.round(placed.x[i] * pixelsPerUnit) + glyph.left();
                int baseline = Math.round((originY - placed.baselines[i] * pointsPerUnit) / pointsPerPixel);
                int bottom = baseline + glyph.top() - glyph.height();
                quads.add(stage.tree, slot, glyph, left * pointsPerPixel, bottom * pointsPerPixel, pointsPerPixel);
            }
        }
    }
}
