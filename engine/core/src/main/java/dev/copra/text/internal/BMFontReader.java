package dev.copra.text.internal;

import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Xml;
import dev.copra.asset.internal.XmlElement;
import dev.copra.platform.Image;
import dev.copra.text.internal.BitmapFontData.Cell;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Reads AngelCode's BMFont files, as text, XML or binary. */
public final class BMFontReader {
    static final int LARGEST_FILE = 16 * 1024 * 1024;
    static final int MOST_CHARACTERS = 100_000;
    static final int LARGEST_GLYPH = 2048;

    private static final int LAST_PAGE = 255;

    private final Map<Integer, String> pages = new TreeMap<>();
    private final Map<Integer, Cell> cells = new TreeMap<>();
    private final Map<Long, Float> kernings = new HashMap<>();
    private float size;
    private float lineHeight;
    private float base;
    private float distanceRange;
    private boolean packed;

    private BMFontReader() {}

    public static BitmapFontData read(String file, byte[] bytes) {
        if (bytes.length == 0) {
            throw Place.of(file).error("the file is empty");
        }
        if (bytes.length > LARGEST_FILE) {
            throw Place.of(file).error("it has " + bytes.length + " bytes, and the limit is " + LARGEST_FILE);
        }
        BMFontReader reader = new BMFontReader();
        if (BinaryBMFont.recognises(bytes)) {
            BinaryBMFont.read(file, bytes, reader::take);
        } else if (startsWithTag(bytes)) {
            reader.takeAll(Xml.parse(file, bytes));
        } else {
            // Not strictly: tools write the name of the face, which is not needed, in the system's code page.
            TextBMFont.read(file, new String(bytes, StandardCharsets.UTF_8), reader::take);
        }
        return reader.finish(Place.of(file));
    }

    /** Passes over white space, and the bytes of byte order marks and of UTF-16. */
    private static boolean startsWithTag(byte[] bytes) {
        for (byte each : bytes) {
            if (each > ' ') {
                return each == '<';
            }
        }
        return false;
    }

    private void takeAll(XmlElement element) {
        take(new BMFontTag(
                element.name(), name -> element.has(name) ? element.get(name).asString() : null, element));
        element.children().forEach(this::takeAll);
    }

    private void take(BMFontTag tag) {
        switch (tag.name()) {
            // A negative size means that the tool matched the height of the letters.
            case "info" -> size = Math.abs(tag.measureOr("size", 0));
            case "common" -> {
                lineHeight = tag.measure("lineHeight");
                if (lineHeight <= 0) {
                    throw tag.place().error("its \"lineHeight\" must be above 0");
                }
                base = Math.round(tag.measureOr("base", lineHeight));
                packed = tag.wholeOr("packed", 0, 1, 0) == 1;
            }
            case "distanceField" -> distanceRange = tag.measure("distanceRange");
            case "page" -> pages.put(tag.whole("id", 0, LAST_PAGE), tag.text("file"));
            case "char" -> takeCharacter(tag);
            case "kerning" ->
                kernings.put(BitmapFontData.pair(id(tag, "first"), id(tag, "second")), tag.measure("amount"));
            default -> {}
        }
    }

    private void takeCharacter(BMFontTag tag) {
        cells.put(
                id(tag, "id"),
                new Cell(
                        tag.whole("x", 0, Image.MAX_SIDE),
                        tag.whole("y", 0, Image.MAX_SIDE),
                        tag.whole("width", 0, LARGEST_GLYPH),
                        tag.whole("height", 0, LARGEST_GLYPH),
                        tag.measure("xoffset"),
                        tag.measure("yoffset"),
                        tag.measure("xadvance"),
                        tag.wholeOr("page", 0, LAST_PAGE, 0),
                        tag.wholeOr("chnl", 0, 15, 15)));
        if (cells.size() > MOST_CHARACTERS) {
            throw tag.place().error("it has more characters than the limit of " + MOST_CHARACTERS);
        }
    }

    private static int id(BMFontTag tag, String attribute) {
        return tag.whole(attribute, BitmapFontData.MISSING, Character.MAX_CODE_POINT);
    }

    private BitmapFontData finish(Place file) {
        if (lineHeight == 0) {
            throw file.error("it has no \"common\" record, so it is not a BMFont file in UTF-8 text, XML or binary");
        }
        if (pages.isEmpty() || cells.isEmpty()) {
            throw file.error("it lists no " + (pages.isEmpty() ? "page" : "characters") + "; export the font again");
        }
        return new BitmapFontData(
                size > 0 ? size : lineHeight, lineHeight, base, pages, cells, kernings, packed, distanceRange, 0);
    }
}
