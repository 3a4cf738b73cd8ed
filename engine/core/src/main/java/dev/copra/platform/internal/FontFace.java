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

    float kerning(int leftGlyph, int rightGlyph);

    /** Draws a glyph at so many pixels to the em, or returns null for one without ink, like a space. */
    @Nullable
    GlyphImage render(int glyph, float pixelsPerEm);

    @Override
    void close();

    /**
     * A white glyph with its coverage in the alpha channel.
     *
     * @param left pixels from the pen to the image's left edge
     * @param top pixels from the baseline up to the image's top edge
     */
    record GlyphImage(Image image, int left, int top) {}
}
