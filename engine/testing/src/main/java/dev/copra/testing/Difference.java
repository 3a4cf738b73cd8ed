package dev.copra.testing;

import dev.copra.platform.Image;
import java.nio.ByteBuffer;
import java.util.IntSummaryStatistics;
import java.util.Locale;

/**
 * How two pictures of one size differ.
 *
 * @param pixels how many are off by more than the tolerance
 * @param summary where they are, in words
 * @param picture the expected picture, dimmed, with those pixels in magenta
 */
record Difference(int pixels, String summary, Image picture) {
    private static final int MARK = 0xff00ffff;

    static Difference between(Image actual, Image expected, int tolerance) {
        int width = actual.getWidth();
        int height = actual.getHeight();
        ByteBuffer marked = ByteBuffer.allocate(width * height * 4);
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        int worstGap = 0;
        String worst = "";
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int wanted = expected.getPixel(x, y);
                int gap = gap(actual.getPixel(x, y), wanted);
                marked.putInt(gap > tolerance ? MARK : ((wanted >>> 2) & 0x3f3f3f00) | 0xff);
                if (gap > tolerance) {
                    columns.accept(x);
                    rows.accept(y);
                }
                if (gap > worstGap) {
                    worstGap = gap;
                    worst = String.format(
                            Locale.ROOT, "(%d, %d) is #%08x, not #%08x", x, y, actual.getPixel(x, y), wanted);
                }
            }
        }
        String summary = columns.getCount() + " of " + width * height + " pixels are off by more than " + tolerance
                + ", from (" + columns.getMin() + ", " + rows.getMin() + ") to (" + columns.getMax() + ", "
                + rows.getMax() + "), counted from the top left. At worst, " + worst;
        return new Difference((int) columns.getCount(), summary, new Image(width, height, marked.flip()));
    }

    private static int gap(int first, int second) {
        int gap = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            gap = Math.max(gap, Math.abs(((first >>> shift) & 0xff) - ((second >>> shift) & 0xff)));
        }
        return gap;
    }
}
