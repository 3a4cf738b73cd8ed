package dev.copra.text.internal;

import dev.copra.platform.internal.FontFace.GlyphSink;
import dev.copra.platform.internal.Log;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A source of glyphs. It measures in units: ems for a font of outlines, and pixels for one of bitmaps. */
public abstract class Font {
    final String name;
    final GlyphCache cache;
    final List<Strike> strikes = new ArrayList<>();
    final Letters letters = new Letters(this);
    private boolean warned;

    Font(String name, GlyphCache cache) {
        this.name = name;
        this.cache = cache;
    }

    /** Returns whether it can be drawn at any size, and with an outline. */
    public abstract boolean isScalable();

    /** Returns the points that a unit takes at a font size. */
    public abstract float pointsPerUnit(float fontSize);

    abstract float ascent();

    abstract float lineHeight();

    /** Returns the glyph of a code point, or 0. */
    abstract int glyph(int codePoint);

    abstract float advance(int glyph);

    /** These three are as in {@code FontFace}. */
    abstract boolean standsAlone(char character);

    abstract float kerning(char left, char right);

    abstract void shape(String text, int start, int end, boolean rightToLeft, boolean ligatures, GlyphSink sink);

    abstract Glyph draw(int glyph, float pixelsPerUnit, float outline);

    /** Returns the font that draws a character with its marks, which is this one unless it lacks them. */
    abstract Font fontFor(String text, int start, int end);

    /** Returns whether it can draw a character with its marks, either as they are or composed. */
    final boolean covers(String text, int start, int end) {
        if (hasAll(text, start, end)) {
            return true;
        }
        String composed = Normalizer.normalize(text.substring(start, end), Normalizer.Form.NFC);
        return hasAll(composed, 0, composed.length());
    }

    final void warnOnceOfMissing(int codePoint, String advice) {
        if (!warned) {
            warned = true;
            Log.warn(String.format(
                    Locale.ROOT,
                    "%s has no character U+%04X. %s Others that it lacks are not reported.",
                    name,
                    codePoint,
                    advice));
        }
    }

    private boolean hasAll(String text, int start, int end) {
        for (int at = start; at < end; ) {
            int codePoint = text.codePointAt(at);
            if (!Characters.isInvisible(codePoint) && glyph(codePoint) == 0) {
                return false;
            }
            at += Character.charCount(codePoint);
        }
        return true;
    }
}
