package dev.copra.text.internal;

import dev.copra.platform.Image;
import dev.copra.platform.internal.FontFace;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A font whose glyphs are all one em wide, with "AV" kerned by a quarter. It notes what it shapes and rasterises. */
final class EvenFace implements FontFace {
    final StringBuilder rendered = new StringBuilder();
    int shapedCharacters;

    OutlineFont asFont(GlyphCache cache) {
        return new OutlineFont("Even", this, cache, new OutlineFont.Fallbacks() {
            @Override
            public @Nullable Font find(String cluster) {
                throw new AssertionError("This font has every character.");
            }

            @Override
            public Font withBox() {
                throw new AssertionError("This font has every character.");
            }
        });
    }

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
    public boolean standsAlone(char character) {
        return true;
    }

    @Override
    public float kerning(char left, char right) {
        return left == 'A' && right == 'V' ? -0.25f : 0;
    }

    @Override
    public void shape(String text, int start, int end, boolean rightToLeft, boolean ligatures, GlyphSink sink) {
        shapedCharacters += end - start;
        for (int i = start; i < end; i++) {
            int at = rightToLeft ? start + end - 1 - i : i;
            if (!Character.isLowSurrogate(text.charAt(at))) {
                float kerning = at + 1 < end ? kerning(text.charAt(at), text.charAt(at + 1)) : 0;
                sink.add(text.codePointAt(at), at, 1 + kerning, 0, 0);
            }
        }
    }

    @Override
    public GlyphImage render(int glyph, float pixelsPerEm) {
        rendered.appendCodePoint(glyph);
        int side = (int) pixelsPerEm;
        return new GlyphImage(new Image(side, side, ByteBuffer.allocate(side * side * 4)), 0, side);
    }

    @Override
    public GlyphImage renderOutline(int glyph, float pixelsPerEm, float thickness) {
        return render(glyph, pixelsPerEm + 2 * thickness);
    }

    @Override
    public void close() {}
}
