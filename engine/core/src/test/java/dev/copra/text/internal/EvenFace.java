package dev.copra.text.internal;

import dev.copra.platform.Image;
import dev.copra.platform.internal.FontFace;
import java.nio.ByteBuffer;

/** A font whose glyphs are all one em wide, with "AV" kerned by a quarter. It notes what it rasterises. */
final class EvenFace implements FontFace {
    final StringBuilder rendered = new StringBuilder();

    @Override
    public float ascent() {
        return 1;
    }

    @Override
    public float lineHeight() {
        return 1.5f;
    }

    @Override
    public int glyph(int codePoint) {
        return codePoint;
    }

    @Override
    public float advance(int glyph) {
        return 1;
    }

    @Override
    public float kerning(int leftGlyph, int rightGlyph) {
        return leftGlyph == 'A' && rightGlyph == 'V' ? -0.25f : 0;
    }

    @Override
    public GlyphImage render(int glyph, float pixelsPerEm) {
        rendered.appendCodePoint(glyph);
        return new GlyphImage(new Image(1, 1, ByteBuffer.allocate(4)), 0, 1);
    }

    @Override
    public void close() {}
}
