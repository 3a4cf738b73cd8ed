package dev.copra.text.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * Where each glyph and caret of a text stands, in its font's units from the top left. It is the same at every pixel
 * scale. A label keeps one, so that setting simple text again allocates nothing.
 */
public final class TextLayout {
    private static final class Line {
        int start;
        int end;
        int glyphEnd;
        float width;
        float indent;
    }

    /** Where lines wrap, or 0 for nowhere. */
    public float maxWidth;

    /** The width that lines are aligned in, or 0 for that of the longest. */
    public float boxWidth;

    /** How much of a line's spare width goes to its left, from 0 to 1. */
    public float alignment;

    public float lineSpacing;
    public float letterSpacing;

    private final LineSetter setter = new LineSetter();
    final PlacedGlyphs glyphs = setter.glyphs;
    private final List<Line> lines = new ArrayList<>(1);
    private int lineCount;
    private String text = "";
    private float lineHeight;
    private float width;

    /** Lays a text out by the settings above. An empty one has one empty line. */
    public void set(String text, Font font) {
        lineHeight = font.lineHeight();
        this.text = text;
        lineCount = 0;
        width = 0;
        setter.begin(text, letterSpacing);
        for (int start = 0; start <= text.length(); ) {
            int end = start;
            while (end < text.length() && !Characters.endsLine(text.charAt(end))) {
                end++;
            }
            setParagraph(font, start, end);
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        align(boxWidth > 0 ? boxWidth : width);
    }

    /** Returns the width of the longest line. */
    public float width() {
        return width;
    }

    public float height() {
        return Math.max(0, lineCount * lineHeight + (lineCount - 1) * lineSpacing);
    }

    public int lineCount() {
        return lineCount;
    }

    public float lineHeight() {
        return lineHeight;
    }

    /** Returns the top of the line that holds the caret before an index. */
    public float caretTop(int index) {
        return rowOf(index) * (lineHeight + lineSpacing);
    }

    public float caretX(int index) {
        return caretX(lines.get(rowOf(index)), index);
    }

    /** Returns the index of the caret nearest a point. It is never inside a character or before its accent. */
    public int nearestIndex(float x, float y) {
        int row = (int) Math.floor((y + lineSpacing / 2) / (lineHeight + lineSpacing));
        Line line = lines.get(Math.max(0, Math.min(row, lineCount - 1)));
        int nearest = line.start;
        for (int index = line.start; index < line.end; ) {
            index = Characters.clusterEnd(text, index, line.end);
            if (Math.abs(caretX(line, index) - x) < Math.abs(caretX(line, nearest) - x)) {
                nearest = index;
            }
        }
        return nearest;
    }

    private void setParagraph(Font font, int start, int end) {
        setter.beginParagraph(start, end);
        if (maxWidth <= 0) {
            addLine(font, start, end);
            return;
        }
        int firstGlyph = glyphs.count;
        float whole = setter.set(font, start, end, 0);
        glyphs.count = firstGlyph;
        if (whole <= maxWidth) {
            addLine(font, start, lessTrailingSpace(start, end));
            return;
        }
        LineBreaks breaks = new LineBreaks(text, start, end, setter);
        for (int from = start; from < end; ) {
            int next = breaks.next(from, maxWidth + letterSpacing);
            addLine(font, from, lessTrailingSpace(from, next));
            from = next;
        }
    }

    private int lessTrailingSpace(int start, int end) {
        int trimmed = end;
        while (trimmed > start && Character.isWhitespace(text.charAt(trimmed - 1))) {
            trimmed--;
        }
        return trimmed;
    }

    private void addLine(Font font, int start, int end) {
        if (lineCount == lines.size()) {
            lines.add(new Line());
        }
        Line line = lines.get(lineCount);
        line.start = start;
        line.end = end;
        line.width = setter.set(font, start, end, font.ascent() + lineCount * (lineHeight + lineSpacing));
        line.glyphEnd = glyphs.count;
        width = Math.max(width, line.width);
        lineCount++;
    }

    private void align(float room) {
        int glyph = 0;
        for (int row = 0; row < lineCount; row++) {
            Line line = lines.get(row);
            line.indent = (room - line.width) * alignment;
            for (; glyph < line.glyphEnd; glyph++) {
                glyphs.x[glyph] += line.indent;
            }
        }
    }

    private int rowOf(int index) {
        int row = lineCount - 1;
        while (lines.get(row).start > index) {
            row--;
        }
        return row;
    }

    private float caretX(Line line, int index) {
        if (line.start == line.end) {
            return line.indent;
        }
        return line.indent + (index < line.end ? setter.leading[index] : setter.trailing[line.end - 1]);
    }
}
