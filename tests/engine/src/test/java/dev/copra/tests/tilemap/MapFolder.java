package dev.copra.tests.tilemap;

import static java.util.Objects.requireNonNull;

import dev.copra.app.Director;
import dev.copra.math.Color4B;
import dev.copra.platform.Image;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.tilemap.TMXTiledMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A folder of maps and pictures, written by a test. */
record MapFolder(Path path) {
    /** The tiles of {@link #SHEET}, with the GIDs 1 to 4. */
    static final List<Color4B> COLORS = List.of(Color4B.RED, Color4B.GREEN, Color4B.BLUE, Color4B.YELLOW);

    static final String SHEET =
            "<tileset firstgid='1' name='flat' tilewidth='16' tileheight='16'><image source='flat.png'/>%s</tileset>";

    /** Starts with a tightly packed sheet of four flat tiles. */
    static MapFolder in(Path path) {
        MapFolder folder = new MapFolder(path);
        folder.picture(
                "flat.png", 32, 32, (x, y) -> COLORS.get(y / 16 * 2 + x / 16).toRgba());
        return folder;
    }

    static String layer(String attributes, int width, int height, IntBinaryOperator cellAt) {
        return "<layer name='tiles' width='%d' height='%d' %s><data encoding='csv'>%s</data></layer>"
                .formatted(
                        width,
                        height,
                        attributes,
                        IntStream.range(0, width * height)
                                .mapToObj(i -> Integer.toUnsignedString(cellAt.applyAsInt(i % width, i / width)))
                                .collect(Collectors.joining(",")));
    }

    /** Loads a map of 16x16 cells with the flat sheet, and more inside the sheet's element and after it. */
    TMXTiledMap flat(int width, int height, String inSheet, String content) {
        return map(
                "width='" + width + "' height='" + height + "' tilewidth='16' tileheight='16'",
                SHEET.formatted(inSheet) + content);
    }

    TMXTiledMap map(String attributes, String content) {
        return new TMXTiledMap(write("map.tmx", "<map " + attributes + ">" + content + "</map>"));
    }

    /** Writes JSON that is given with single quotes. */
    String json(String name, String text) {
        return write(name, text.replace('\'', '"'));
    }

    String write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    String write(String name, byte[] bytes) {
        try {
            Files.createDirectories(requireNonNull(path.resolve(name).getParent()));
            return Files.write(path.resolve(name), bytes).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String picture(String name, int width, int height, IntBinaryOperator rgbaFromTopLeft) {
        ByteBuffer pixels = ByteBuffer.allocate(width * height * 4);
        for (int i = 0; i < width * height; i++) {
            pixels.putInt(rgbaFromTopLeft.applyAsInt(i % width, i / width));
        }
        Image image = new Image(width, height, pixels.flip());
        return write(name, Director.getInstance().getService(ImageCodec.class).encodePng(image));
    }
}
