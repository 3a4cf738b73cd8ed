package dev.copra.tools.font;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.awt.Rectangle;
import java.nio.ByteBuffer;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Lays a typeface out as a TrueType file. Fields come in the order of the OpenType specification. */
final class TrueTypeFile {
    private static final int VERSION_1 = 0x10000;
    private static final int UNITS_PER_EM = 1000;
    private static final int ASCENT = 950;
    private static final int DESCENT = 250;

    /** The start of 2026 in seconds since 1904: a fixed date keeps the file the same from run to run. */
    private static final int DATE = (int) 3_850_070_400L;

    /** Indexed by name ID. */
    private static final List<String> NAMES = List.of(
            "Part of Copra, under the MIT License",
            "Copra Sans",
            "Regular",
            "Copra Sans Regular 1.000",
            "Copra Sans",
            "Version 1.000",
            "CopraSans-Regular");

    private final List<Glyph> glyphs;
    private final Rectangle bounds;
    private final SortedMap<String, Table> tables = new TreeMap<>();

    TrueTypeFile(Typeface typeface) {
        glyphs = typeface.glyphs();
        bounds = glyphs.stream().map(Glyph::bounds).reduce(Rectangle::union).orElseThrow();
        GlyphTables perGlyph = new GlyphTables(typeface);
        tables.put("OS/2", os2());
        tables.put("cmap", perGlyph.cmap());
        tables.put("glyf", perGlyph.glyf);
        tables.put("head", head());
        tables.put("hhea", hhea());
        tables.put("hmtx", perGlyph.hmtx);
        tables.put("kern", perGlyph.kern());
        tables.put("loca", perGlyph.loca);
        tables.put("maxp", maxp());
        tables.put("name", name());
        tables.put("post", new Table().int32(0x30000, 0).int16(-110, 70).add(new byte[20]));
    }

    byte[] bytes() {
        Table file = new Table().int32(VERSION_1).int16(tables.size()).searchHints(tables.size(), 16);
        Table body = new Table();
        int headOffset = 0;
        for (var entry : tables.entrySet()) {
            Table table = entry.getValue();
            int offset = 12 + 16 * tables.size() + body.size();
            if (entry.getKey().equals("head")) {
                headOffset = offset;
            }
            file.add(entry.getKey().getBytes(US_ASCII)).int32(table.checksum(), offset, table.size());
            body.add(table.bytes()).padTo(4);
        }
        byte[] bytes = file.add(body.bytes()).bytes();
        ByteBuffer.wrap(bytes).putInt(headOffset + 8, 0xb1b0afba - file.checksum());
        return bytes;
    }

    private Table head() {
        return new Table()
                .int32(VERSION_1, VERSION_1, 0, 0x5f0f3cf5) // Version, revision, checksum, magic number.
                .int16(3, UNITS_PER_EM) // The baseline and the left bearing point are at 0.
                .int32(0, DATE, 0, DATE)
                .box(bounds)
                .int16(0, 8, 2, 0, 0); // Style, smallest size, direction, short offsets, glyph format.
    }

    private Table hhea() {
        int leastRight =
                over(g -> g.advance() - g.bounds().x - g.bounds().width).getMin();
        return new Table()
                .int32(VERSION_1)
                .int16(ASCENT, -DESCENT, 0)
                .int16(over(Glyph::advance).getMax(), bounds.x, leastRight, bounds.x + bounds.width)
                .int16(1, 0, 0) // An upright caret.
                .add(new byte[10])
                .int16(glyphs.size());
    }

    private Table maxp() {
        int points = over(Glyph::pointCount).getMax();
        int contours = over(Glyph::contourCount).getMax();
        return new Table()
                .int32(VERSION_1)
                .int16(glyphs.size(), points, contours, points, contours, 1)
                .add(new byte[12]) // Nothing is needed for hinting instructions.
                .int16(2, 1); // Two parts to a glyph, one level deep.
    }

    private Table os2() {
        int averageWidth = (int) Math.round(glyphs.stream()
                .mapToInt(Glyph::advance)
                .filter(width -> width > 0)
                .average()
                .orElseThrow());
        return new Table()
                .int16(4, averageWidth, 400, 5, 0) // Version; regular weight, normal width, free to embed.
                .int16(650, 600, 0, 75, 650, 600, 0, 350) // Subscripts and superscripts.
                .int16(70, 325, 0) // Strikeout, family class.
                .int8(2, 15, 5, 3, 0, 0, 0, 0, 0, 0) // PANOSE: rounded, book weight.
                .int32(0b111, 0, 0, 0) // Basic Latin, Latin-1, Latin Extended-A.
                .add("NONE".getBytes(US_ASCII))
                .int16(0xc0, ' ', over(Glyph::codePoint).getMax()) // Regular, with typographic metrics.
                .int16(ASCENT, -DESCENT, 0, Math.max(ASCENT, bounds.y + bounds.height), Math.max(DESCENT, -bounds.y))
                .int32(0b11, 0) // Western and Central European code pages.
                .int16(Typeface.X_HEIGHT, Typeface.CAP_HEIGHT, 0, ' ', 2);
    }

    private static Table name() {
        Table table = new Table().int16(0, NAMES.size(), 6 + 12 * NAMES.size());
        Table text = new Table();
        for (int id = 0; id < NAMES.size(); id++) {
            byte[] name = NAMES.get(id).getBytes(UTF_16BE);
            table.int16(3, 1, 0x409, id, name.length, text.size()); // Windows, Unicode, English.
            text.add(name);
        }
        return table.add(text.bytes());
    }

    private IntSummaryStatistics over(ToIntFunction<Glyph> measure) {
        return glyphs.stream().mapToInt(measure).summaryStatistics();
    }
}
