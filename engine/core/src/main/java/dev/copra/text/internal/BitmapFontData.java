package dev.copra.text.internal;

import java.util.Map;

/**
 * What a bitmap font's file says, in pixels.
 *
 * @param pages the names of the images, by number
 * @param kernings amounts by {@link #pair}
 * @param packed whether each channel of a page holds glyphs of its own
 * @param distanceRange the pixels that the values of a distance field span, or 0 for plain pictures
 * @param gap the width that a missing character takes
 */
public record BitmapFontData(
        float size,
        float lineHeight,
        float base,
        Map<Integer, String> pages,
        Map<Integer, Cell> cells,
        Map<Long, Float> kernings,
        boolean packed,
        float distanceRange,
        float gap) {
    /** The id under which BMFont saves the picture for characters that a font lacks. */
    static final int MISSING = -1;

    /** One character: its rectangle on a page, and its offset from the pen and the top of the line. */
    public record Cell(
            int x, int y, int width, int height, float offsetX, float offsetY, float advance, int page, int channel) {
        boolean isEmpty() {
            return width == 0 || height == 0;
        }
    }

    static long pair(int first, int second) {
        // Not a shift by 32: Long's hash would fold the two halves onto each other.
        return (long) first * 0x200003 + second;
    }
}
