package dev.copra.bench.runner;

import dev.copra.bench.SceneKind;
import dev.copra.bench.Workload;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Makes the files that both sides load. */
final class Assets {
    private static final int DIGIT_WIDTH = 6;
    private static final int DIGIT_HEIGHT = 10;

    private Assets() {}

    static Path folder(Path home) {
        return home.resolve("target/assets");
    }

    static void write(Path home, Workload workload) throws IOException {
        Path folder = Files.createDirectories(folder(home));
        if (workload.scene() == SceneKind.TILEMAP) {
            writeMap(folder, workload);
        } else if (workload.scene() == SceneKind.LABELS) {
            writeFont(folder);
        }
    }

    private static void writeMap(Path folder, Workload workload) throws IOException {
        int size = Workload.TILE_SIZE;
        paint(
                folder.resolve("tiles.png"),
                size * Workload.TILE_KINDS,
                size,
                (x, y) -> (15 * (x / size) + 30) << 16 | (6 * (x % size)) << 8 | 6 * y);
        int side = workload.mapSide();
        String cells = IntStream.range(0, side * side)
                .mapToObj(cell -> String.valueOf(1 + workload.tileOf(cell)))
                .collect(Collectors.joining(","));
        Files.writeString(
                folder.resolve("map-" + side + ".tmx"), """
                <map orientation="orthogonal" width="%1$s" height="%1$s" tilewidth="%2$s" tileheight="%2$s">
                  <tileset firstgid="1" name="tiles" tilewidth="%2$s" tileheight="%2$s">
                    <image source="tiles.png" width="%3$s" height="%2$s"/>
                  </tileset>
                  <layer name="ground" width="%1$s" height="%1$s"><data encoding="csv">%4$s</data></layer>
                </map>
                """.formatted(side, size, size * Workload.TILE_KINDS, cells));
    }

    /** Each digit is a block of its own colour, which is enough to tell a wrong one. */
    private static void writeFont(Path folder) throws IOException {
        paint(
                folder.resolve("digits.png"),
                10 * DIGIT_WIDTH,
                DIGIT_HEIGHT,
                (x, y) -> (25 * (x / DIGIT_WIDTH)) << 16 | 200 << 8 | 25 * y);
        String glyphs = IntStream.range(0, 10)
                .mapToObj(digit ->
                        "char id=%s x=%s y=0 width=%3$s height=%4$s xoffset=0 yoffset=0 xadvance=%3$s page=0 chnl=15\n"
                                .formatted('0' + digit, digit * DIGIT_WIDTH, DIGIT_WIDTH, DIGIT_HEIGHT))
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("digits.fnt"), """
                info face="digits" size=%1$s padding=0,0,0,0 spacing=0,0
                common lineHeight=%1$s base=%1$s scaleW=%2$s scaleH=%1$s pages=1 packed=0
                page id=0 file="digits.png"
                chars count=10
                %3$s""".formatted(DIGIT_HEIGHT, 10 * DIGIT_WIDTH, glyphs));
    }

    private static void paint(Path file, int width, int height, IntBinaryOperator rgb) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                image.setRGB(x, y, 0xff000000 | rgb.applyAsInt(x, y));
            }
        }
        ImageIO.write(image, "png", file.toFile());
    }
}
