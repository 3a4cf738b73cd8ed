package dev.copra.platform.internal;

import dev.copra.platform.Image;
import org.jspecify.annotations.Nullable;

/** An open font, used by one thread at a time. Measures are in ems, so that a layout is the same at every scale. */
public interface FontFace extends AutoCloseable {
    /** Returns how far the tallest letters rise above the baseline. */
    float ascent();

    /** Returns the distance from one baseline to the next. */
    float lineHeight();

    /** Returns the glyph of a code point; 0 is the font's mark for one that it lacks. */
    int glyph(int codePoint);

    float advance(int glyph);

    /** Returns whether a character of Latin text always takes its own glyph, whatever stands beside it. */
    boolean standsAlone(char character);

    /** Returns how far the second of two such characters moves, or NaN if shaping does more to them than that. */
    float kerning(char left, char right);

    /** Chooses and places the glyphs of a stretch of text in one script and one direction, from left to right. */
    void shape(String text, int start, int end, boolean rightToLeft, boolean ligatures, GlyphSink sink);

    /** Draws a glyph at so many pixels to the em, or returns null for one without ink, like a space. */
    @Nullable
    GlyphImage render(int glyph, float pixelsPerEm);

    /** Draws a glyph grown by so many pixels on every side. */
    @Nullable
    GlyphImage renderOutline(int glyph, float pixelsPerEm, float thickness);

    @Override
    void close();

    /** Takes shaped glyphs. */
    interface GlyphSink {
        /**
         * Takes the next glyph to the right.
         *
         * @param cluster the index in the text of the first character that it stands for
         * @param offsetY how far it is raised
         */
        void add(int glyph, int cluster, float advance, float offsetX, float offsetY);
    }

    /**
     * A white glyph with its coverage in the alpha channel.
     *
     * @param left pixels from the pen to the image's left edge
     * @param top pixels from the baseline up to the image's top edge
     */
    record GlyphImage(Image image, int left, int top) {}
}
