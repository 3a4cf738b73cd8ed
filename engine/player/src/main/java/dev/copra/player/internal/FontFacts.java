package dev.copra.player.internal;

import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Place;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontLoader;
import dev.copra.text.Label;
import dev.copra.text.internal.BMFontReader;
import dev.copra.text.internal.BitmapFontData;
import java.io.IOException;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What the engine reads from fonts. */
final class FontFacts {
    private FontFacts() {}

    static Facts ofOutlines(String path, FileUtils files, FontLoader loader) {
        try (FontFace face = loader.load(files.getDataFromFile(path))) {
            long characters = IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                    .filter(codePoint -> face.glyph(codePoint) != 0)
                    .count();
            return Facts.ofKind("font")
                    .with("ascentInEms", face.ascent())
                    .with("lineHeightInEms", face.lineHeight())
                    .with("characterCount", characters);
        } catch (IOException e) {
            throw Place.of(path).error(String.valueOf(e.getMessage()), e);
        }
    }

    static Facts ofBitmaps(String path, FileUtils files) {
        new Label().initWithBMFont(path, "");
        BitmapFontData font = BMFontReader.read(path, files.getDataFromFile(path));
        Facts glyphs = new Facts();
        new TreeMap<>(font.cells())
                .forEach((codePoint, cell) -> glyphs.with(
                        String.valueOf(codePoint),
                        new Facts()
                                .with("rect", List.of(cell.x(), cell.y(), cell.width(), cell.height()))
                                .with("offset", new Vec2(cell.offsetX(), cell.offsetY()))
                                .with("advance", cell.advance())
                                .with("page", cell.page())));
        return Facts.ofKind("bitmap font")
                .with("size", font.size())
                .with("lineHeight", font.lineHeight())
                .with("base", font.base())
                .with("pages", font.pages())
                .with("kerningCount", font.kernings().size())
                .with("glyphCount", font.cells().size())
                .with("glyphs", glyphs);
    }
}
