package dev.copra.text.internal;

import dev.copra.platform.internal.FontFace.GlyphSink;
import dev.copra.text.internal.BitmapFontData.Cell;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** A font of ready pictures: a BMFont or a char map. A glyph's number is its code point. */
public final class BitmapFont extends Font {
    private final BitmapFontData data;
    private final BitmapPages pages;
    private final float contentScale;
    private final boolean pixelArt;

    BitmapFont(
            String name,
            BitmapFontData data,
            BitmapPages pages,
            float contentScale,
            boolean pixelArt,
            GlyphCache cache) {
        super(name, cache);
        this.data = data;
        this.pages = pages;
        this.contentScale = contentScale;
        this.pixelArt = pixelArt;
    }

    /** Returns the font size in points at which its pictures are not stretched. */
    public float naturalSize() {
        return data.size() / contentScale;
    }

    @Override
    public boolean isScalable() {
        return false;
    }

    @Override
    public float pointsPerUnit(float fontSize) {
        return fontSize / data.size();
    }

    long bytes() {
        return pages.bytes();
    }

    @Override
    float ascent() {
        return data.base();
    }

    @Override
    float lineHeight() {
        return data.lineHeight();
    }

    @Override
    int glyph(int codePoint) {
        return data.cells().containsKey(codePoint) ? codePoint : 0;
    }

    @Override
    float advance(int glyph) {
        Cell cell = cell(glyph);
        return cell == null ? data.gap() : cell.advance();
    }

    @Override
    boolean standsAlone(char character) {
        return true;
    }

    @Override
    float kerning(char left, char right) {
        return kerningOf(left, right);
    }

    @Override
    void shape(String text, int start, int end, boolean rightToLeft, boolean ligatures, GlyphSink sink) {
        int[] bounds = new int[end - start + 1];
        int count = 0;
        for (bounds[0] = start; bounds[count] < end; count++) {
            bounds[count + 1] = Characters.clusterEnd(text, bounds[count], end);
        }
        int previous = 0;
        for (int i = 0; i < count; i++) {
            int cluster = rightToLeft ? count - 1 - i : i;
            String composed =
                    Normalizer.normalize(text.substring(bounds[cluster], bounds[cluster + 1]), Normalizer.Form.NFC);
            for (int codePoint : composed.codePoints().toArray()) {
                if (!Characters.isInvisible(codePoint)) {
                    int glyph = glyph(codePoint);
                    if (glyph == 0 && codePoint != ' ') {
                        warnOnceOfMissing(codePoint, "Make the font again with it, or use a TrueType font.");
                    }
                    float kerning = kerningOf(previous, glyph);
                    sink.add(glyph, bounds[cluster], kerning + advance(glyph), kerning, 0);
                    previous = glyph;
                }
            }
        }
    }

    @Override
    Glyph draw(int glyph, float pixelsPerUnit, float outline) {
        Cell cell = cell(glyph);
        if (cell == null || cell.isEmpty()) {
            return Glyph.BLANK;
        }
        return Glyph.of(
                pages.cut(cell, data), Math.round(cell.offsetX()), Math.round(data.base() - cell.offsetY()), pixelArt);
    }

    @Override
    Font fontFor(String text, int start, int end) {
        return this;
    }

    private @Nullable Cell cell(int glyph) {
        return data.cells().get(glyph == 0 ? BitmapFontData.MISSING : glyph);
    }

    private float kerningOf(int left, int right) {
        return data.kernings().getOrDefault(BitmapFontData.pair(left, right), 0f);
    }
}
