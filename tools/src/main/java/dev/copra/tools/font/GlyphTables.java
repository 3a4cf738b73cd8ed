package dev.copra.tools.font;

import java.util.ArrayList;
import java.util.List;

/** The TrueType tables that hold something for each glyph. */
final class GlyphTables {
    private static final int ON_CURVE = 0x01;
    private static final int SHORT = 0x02;
    private static final int SAME_OR_POSITIVE = 0x10;
    private static final int WORD_OFFSETS = 0x03;
    private static final int MORE_PARTS = 0x20;

    final Table glyf = new Table();
    final Table loca = new Table().int16(0);
    final Table hmtx = new Table();
    private final Typeface typeface;
    private final List<Glyph> glyphs;

    GlyphTables(Typeface typeface) {
        this.typeface = typeface;
        glyphs = typeface.glyphs();
        for (Glyph glyph : glyphs) {
            if (!glyph.parts().isEmpty()) {
                addComposite(glyph);
            } else if (glyph.pointCount() > 0) {
                addSimple(glyph.outline());
            }
            loca.int16(glyf.padTo(2).size() / 2);
            hmtx.int16(glyph.advance(), glyph.bounds().x);
        }
    }

    private void addSimple(Outline outline) {
        glyf.int16(outline.contours().size()).box(outline.bounds());
        int last = -1;
        for (List<Outline.Point> contour : outline.contours()) {
            last += contour.size();
            glyf.int16(last);
        }
        glyf.int16(0); // No hinting instructions.
        Table xs = new Table();
        Table ys = new Table();
        Outline.Point from = new Outline.Point(0, 0, true);
        for (Outline.Point to : outline.points()) {
            int flags = addStep(xs, to.x() - from.x()) | addStep(ys, to.y() - from.y()) << 1;
            glyf.int8(to.onCurve() ? flags | ON_CURVE : flags);
            from = to;
        }
        glyf.add(xs.bytes()).add(ys.bytes());
    }

    /** Writes a step in the fewest bytes and returns its flags for x; those for y are one bit higher. */
    private static int addStep(Table steps, int step) {
        if (step == 0) {
            return SAME_OR_POSITIVE;
        }
        if (Math.abs(step) > 255) {
            steps.int16(step);
            return 0;
        }
        steps.int8(Math.abs(step));
        return step > 0 ? SHORT | SAME_OR_POSITIVE : SHORT;
    }

    private void addComposite(Glyph glyph) {
        glyf.int16(-1).box(glyph.bounds());
        for (int i = 0; i < glyph.parts().size(); i++) {
            Glyph.Part part = glyph.parts().get(i);
            int flags = i + 1 < glyph.parts().size() ? WORD_OFFSETS | MORE_PARTS : WORD_OFFSETS;
            glyf.int16(flags, glyphs.indexOf(part.glyph()), part.x(), part.y());
        }
    }

    /** Maps characters to glyphs in format 4, with a segment for each run of code points. */
    Table cmap() {
        record Run(int first, int last, int glyph) {}
        List<Run> runs = new ArrayList<>();
        int start = 1;
        for (int i = 1; i < glyphs.size(); i++) {
            int codePoint = glyphs.get(i).codePoint();
            if (i + 1 == glyphs.size() || glyphs.get(i + 1).codePoint() != codePoint + 1) {
                runs.add(new Run(glyphs.get(start).codePoint(), codePoint, start));
                start = i + 1;
            }
        }
        runs.add(new Run(0xffff, 0xffff, 0));
        // The Unicode and the Windows encoding share one subtable, 20 bytes in.
        Table table = new Table().int16(0, 2).int16(0, 3).int32(20).int16(3, 1).int32(20);
        table.int16(4, 16 + 8 * runs.size(), 0, 2 * runs.size()).searchHints(runs.size(), 2);
        runs.forEach(run -> table.int16(run.last()));
        table.int16(0);
        runs.forEach(run -> table.int16(run.first()));
        runs.forEach(run -> table.int16(run.glyph() - run.first()));
        return table.add(new byte[2 * runs.size()]);
    }

    Table kern() {
        Table pairs = new Table();
        for (int left = 0; left < glyphs.size(); left++) {
            for (int right = 0; right < glyphs.size(); right++) {
                int units = typeface.kerning(glyphs.get(left), glyphs.get(right));
                if (units != 0) {
                    pairs.int16(left, right, units);
                }
            }
        }
        int count = pairs.size() / 6;
        return new Table()
                .int16(0, 1)
                .int16(0, 14 + pairs.size(), 1, count)
                .searchHints(count, 6)
                .add(pairs.bytes());
    }
}
