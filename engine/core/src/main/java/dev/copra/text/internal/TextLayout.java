package dev.copra.text.internal;

import dev.copra.platform.internal.FontFace;
import java.text.BreakIterator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Where each glyph of a text stands, in ems from the top left. It is the same at every size and pixel scale. */
public final class TextLayout {
    public static final TextLayout EMPTY = new TextLayout(List.of(), 0, 0);

    /** A glyph with its pen position; the baseline is measured downwards. */
    record Placed(int glyph, float x, float baseline) {}

    private record Line(List<Placed> glyphs, float width) {}

    private static final Pattern LINE_END = Pattern.compile("\r\n|[\r\n\u2028\u2029]");
    private static final int SPACES_PER_TAB = 4;

    final List<Placed> glyphs;
    private final float width;
    private final float height;

    private TextLayout(List<Placed> glyphs, float width, float height) {
        this.glyphs = glyphs;
        this.width = width;
        this.height = height;
    }

    /**
     * Lays a text out.
     *
     * @param maxWidth where lines wrap, in ems, or 0 for nowhere
     * @param alignment how much of a line's spare width goes to its left, from 0 to 1
     */
    public static TextLayout of(String text, Font font, float maxWidth, float alignment) {
        if (text.isEmpty()) {
            return EMPTY;
        }
        FontFace face = font.face();
        List<Line> lines = new ArrayList<>();
        for (String paragraph : LINE_END.split(Normalizer.normalize(text, Normalizer.Form.NFC), -1)) {
            if (maxWidth > 0) {
                wrap(paragraph, face, maxWidth, lines);
            } else {
                lines.add(set(paragraph, face));
            }
        }
        float width = 0;
        for (Line line : lines) {
            width = Math.max(width, line.width());
        }
        List<Placed> glyphs = new ArrayList<>();
        for (int row = 0; row < lines.size(); row++) {
            float indent = (width - lines.get(row).width()) * alignment;
            float baseline = face.ascent() + row * face.lineHeight();
            for (Placed placed : lines.get(row).glyphs()) {
                glyphs.add(new Placed(placed.glyph(), indent + placed.x(), baseline));
            }
        }
        return new TextLayout(glyphs, width, lines.size() * face.lineHeight());
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    /** Breaks between words where it can, and between characters where a word is too long by itself. */
    private static void wrap(String paragraph, FontFace face, float maxWidth, List<Line> lines) {
        BreakIterator words = BreakIterator.getLineInstance(Locale.ROOT);
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        words.setText(paragraph);
        characters.setText(paragraph);
        int start = 0;
        do {
            int end = start;
            int lastWordEnd = start;
            while (end < paragraph.length()) {
                int further = characters.following(end);
                if (end > start
                        && set(paragraph.substring(start, further).stripTrailing(), face)
                                        .width()
                                > maxWidth) {
                    end = lastWordEnd > start ? lastWordEnd : end;
                    break;
                }
                end = further;
                lastWordEnd = words.isBoundary(end) ? end : lastWordEnd;
            }
            lines.add(set(paragraph.substring(start, end).stripTrailing(), face));
            start = end;
        } while (start < paragraph.length());
    }

    private static Line set(String line, FontFace face) {
        List<Placed> glyphs = new ArrayList<>();
        float pen = 0;
        int previous = -1;
        for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
            int codePoint = line.codePointAt(at);
            if (codePoint == '\t') {
                pen += SPACES_PER_TAB * face.advance(face.glyph(' '));
                previous = -1;
            } else if (!isInvisible(codePoint)) {
                int glyph = face.glyph(codePoint);
                pen += previous < 0 ? 0 : face.kerning(previous, glyph);
                glyphs.add(new Placed(glyph, pen, 0));
                pen += face.advance(glyph);
                previous = glyph;
            }
        }
        return new Line(glyphs, pen);
    }

    /** Controls, joiners and variation selectors, which come along with pasted text, would show as missing glyphs. */
    private static boolean isInvisible(int codePoint) {
        return Character.isISOControl(codePoint)
                || Character.getType(codePoint) == Character.FORMAT
                || (codePoint >= 0xfe00 && codePoint <= 0xfe0f);
    }
}
