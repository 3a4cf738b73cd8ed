package dev.copra.text.internal;

import java.text.BreakIterator;
import java.util.Locale;

/** Finds where a measured paragraph wraps: between words where it can, and inside a word that is too long by itself. */
final class LineBreaks {
    private final String text;
    private final int paragraphStart;
    private final int paragraphEnd;
    private final boolean[] mayBreak;

    /** The width of the paragraph up to each index. */
    private final double[] reach;

    /** Takes the measures of a paragraph that has just been set as one line. */
    LineBreaks(String text, int start, int end, LineSetter measured) {
        this.text = text;
        paragraphStart = start;
        paragraphEnd = end;
        reach = new double[end - start + 1];
        for (int at = start; at < end; at++) {
            reach[at - start + 1] = reach[at - start] + Math.abs(measured.trailing[at] - measured.leading[at]);
        }
        mayBreak = new boolean[reach.length];
        BreakIterator words = BreakIterator.getLineInstance(Locale.ROOT);
        words.setText(text.substring(start, end));
        for (int at = words.next(); at != BreakIterator.DONE; at = words.next()) {
            mayBreak[at] = true;
        }
    }

    /** Returns where the line after the one at an index starts. White space at a line's end takes no room. */
    int next(int start, float maxWidth) {
        int wordEnd = start;
        int end = start;
        while (end < paragraphEnd) {
            int further = Characters.clusterEnd(text, end, paragraphEnd);
            if (end > start
                    && !Character.isWhitespace(text.charAt(end))
                    && reach[further - paragraphStart] - reach[start - paragraphStart] > maxWidth) {
                return wordEnd > start ? wordEnd : end;
            }
            end = further;
            wordEnd = mayBreak[end - paragraphStart] ? end : wordEnd;
        }
        return end;
    }
}
