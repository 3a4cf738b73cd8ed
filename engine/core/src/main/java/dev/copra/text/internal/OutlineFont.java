package dev.copra.text.internal;

import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontFace.GlyphImage;
import dev.copra.platform.internal.FontFace.GlyphSink;
import org.jspecify.annotations.Nullable;

/** A TrueType or OpenType font. */
final class OutlineFont extends Font {
    /** Finds a font for characters that another lacks. */
    interface Fallbacks {
        @Nullable
        Font find(String cluster);

        /** Returns a font whose mark for a missing character has ink, which not every font's has. */
        Font withBox();
    }

    private final FontFace face;
    private final Fallbacks fallbacks;
    private final float ascent;
    private final float lineHeight;
    private boolean closed;

    OutlineFont(String name, FontFace face, GlyphCache cache, Fallbacks fallbacks) {
        super(name, cache);
        this.face = face;
        this.fallbacks = fallbacks;
        ascent = face.ascent();
        lineHeight = face.lineHeight();
    }

    @Override
    public boolean isScalable() {
        return true;
    }

    @Override
    public float pointsPerUnit(float fontSize) {
        return fontSize;
    }

    @Override
    float ascent() {
        checkOpen();
        return ascent;
    }

    @Override
    float lineHeight() {
        checkOpen();
        return lineHeight;
    }

    @Override
    int glyph(int codePoint) {
        return face.glyph(codePoint);
    }

    @Override
    float advance(int glyph) {
        return face.advance(glyph);
    }

    @Override
    boolean standsAlone(char character) {
        return face.standsAlone(character);
    }

    @Override
    float kerning(char left, char right) {
        return face.kerning(left, right);
    }

    @Override
    void shape(String text, int start, int end, boolean rightToLeft, boolean ligatures, GlyphSink sink) {
        face.shape(text, start, end, rightToLeft, ligatures, sink);
    }

    @Override
    Glyph draw(int glyph, float pixelsPerEm, float outline) {
        checkOpen();
        GlyphImage drawn =
                outline > 0 ? face.renderOutline(glyph, pixelsPerEm, outline) : face.render(glyph, pixelsPerEm);
        return drawn == null ? Glyph.BLANK : Glyph.of(drawn.image(), drawn.left(), drawn.top(), false);
    }

    @Override
    Font fontFor(String text, int start, int end) {
        if (covers(text, start, end)) {
            return this;
        }
        Font other = fallbacks.find(text.substring(start, end));
        if (other != null) {
            return other;
        }
        int baseEnd = text.offsetByCodePoints(start, 1);
        // A letter with a box for its accent can still be read.
        if (baseEnd < end) {
            other = covers(text, start, baseEnd) ? this : fallbacks.find(text.substring(start, baseEnd));
        }
        warnOnceOfMissing(
                text.codePointAt(other != null ? baseEnd : start),
                "No fallback font has it either, so it shows as a box. Give Fonts.setFallbackFonts one that does.");
        return other != null ? other : fallbacks.withBox();
    }

    void close() {
        closed = true;
        face.close();
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("This label belongs to a game that has ended. Create a new one.");
        }
    }
}
