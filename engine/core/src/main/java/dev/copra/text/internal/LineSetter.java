package dev.copra.text.internal;

import dev.copra.platform.internal.FontFace.GlyphSink;
import dev.copra.text.internal.Letters.Letter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sets single lines from x = 0: adds their glyphs, and notes the two edges of each character. */
final class LineSetter {
    private static final int SPACES_PER_TAB = 4;

    final PlacedGlyphs glyphs = new PlacedGlyphs();

    /** Where each character starts and ends as it is read, so the second is the smaller in Arabic. */
    float[] leading = new float[0];

    float[] trailing = new float[0];

    private String text = "";
    private float spacing;
    private int paragraphStart;
    private int paragraphEnd;
    private byte @Nullable [] levels;
    private float pen;

    void begin(String text, float spacing) {
        this.text = text;
        this.spacing = spacing;
        glyphs.count = 0;
        if (leading.length < text.length()) {
            leading = new float[text.length() + 8];
            trailing = new float[leading.length];
        }
    }

    void beginParagraph(int start, int end) {
        paragraphStart = start;
        paragraphEnd = end;
        levels = null;
    }

    /** Sets a stretch of the paragraph as one line, and returns its width. */
    float set(Font font, int start, int end, float baseline) {
        int firstGlyph = glyphs.count;
        if (setSimple(font, start, end, baseline)) {
            return end > start ? pen - spacing : 0;
        }
        glyphs.count = firstGlyph;
        return setShaped(font, start, end, baseline);
    }

    /** Returns false on meeting anything that needs shaping. */
    private boolean setSimple(Font font, int start, int end, float baseline) {
        if (levels != null && isMixed(levels, start, end)) {
            return false;
        }
        float x = 0;
        Letter previous = null;
        for (int at = start; at < end; at++) {
            Letter letter = font.letters.get(text.charAt(at));
            if (letter == null) {
                return false;
            }
            if (previous != null) {
                x += font.letters.kerning(previous, letter);
                trailing[at - 1] = x;
            }
            glyphs.add(font, letter.glyph, x, baseline);
            leading[at] = x;
            x += letter.advance + spacing;
            trailing[at] = x;
            previous = letter;
        }
        pen = x;
        return !Float.isNaN(x);
    }

    /** A wrapped line of digits and signs may still belong to a paragraph that reads from the right. */
    private boolean isMixed(byte[] levels, int start, int end) {
        for (int at = start; at < end; at++) {
            if (levels[at - paragraphStart] != 0) {
                return true;
            }
        }
        return false;
    }

    private float setShaped(Font font, int start, int end, float baseline) {
        if (levels == null) {
            levels = Run.levels(text.substring(paragraphStart, paragraphEnd));
        }
        pen = 0;
        float lastGap = 0;
        Arrays.fill(leading, start, end, Float.NaN);
        for (Run run : Run.split(text, start, end, font, levels, paragraphStart)) {
            if (run.control) {
                float width = text.charAt(run.start) == '\t' ? SPACES_PER_TAB * font.advance(font.glyph(' ')) : 0;
                leading[run.start] = pen;
                pen += width;
                trailing[run.start] = pen;
                lastGap = width > 0 ? 0 : lastGap;
            } else {
                RunSink sink = new RunSink(run, baseline);
                run.font.shape(text, run.start, run.end, run.isRightToLeft(), sink.gap == 0, sink);
                lastGap = sink.cluster >= 0 ? sink.gap : lastGap;
                sink.finish();
            }
        }
        return pen - lastGap;
    }

    private final class RunSink implements GlyphSink {
        final float gap;
        int cluster = -1;
        private final Run run;
        private final float baseline;
        private final float runEdge = pen;
        private float clusterLeft;

        RunSink(Run run, float baseline) {
            this.run = run;
            this.baseline = baseline;
            gap = Characters.joins(run.script) ? 0 : spacing;
        }

        @Override
        public void add(int glyph, int cluster, float advance, float offsetX, float offsetY) {
            if (cluster != this.cluster) {
                closeCluster();
                this.cluster = cluster;
                clusterLeft = pen;
            }
            glyphs.add(run.font, glyph, pen + offsetX, baseline - offsetY);
            pen += advance;
        }

        /** Gives edges to the characters that start no cluster of glyphs, such as the second of a ligature. */
        void finish() {
            closeCluster();
            if (Float.isNaN(leading[run.start])) {
                leading[run.start] = run.isRightToLeft() ? pen : runEdge;
                trailing[run.start] = leading[run.start];
            }
            for (int from = run.start; from < run.end; ) {
                int to = from + 1;
                while (to < run.end && Float.isNaN(leading[to])) {
                    to++;
                }
                share(from, to);
                from = to;
            }
        }

        private void closeCluster() {
            if (cluster >= 0) {
                pen += gap;
                leading[cluster] = run.isRightToLeft() ? pen : clusterLeft;
                trailing[cluster] = run.isRightToLeft() ? clusterLeft : pen;
            }
        }

        /** Shares a cluster's width evenly among its letters. Marks take none. */
        private void share(int from, int to) {
            int letters = 0;
            for (int at = from; at < to; at = Characters.clusterEnd(text, at, to)) {
                letters++;
            }
            float edge = leading[from];
            float step = (trailing[from] - edge) / letters;
            for (int at = from; at < to; ) {
                int next = Characters.clusterEnd(text, at, to);
                leading[at] = edge;
                edge += step;
                Arrays.fill(leading, at + 1, next, edge);
                Arrays.fill(trailing, at, next, edge);
                at = next;
            }
        }
    }
}
