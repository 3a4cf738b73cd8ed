package dev.copra.tools.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Draws the gallery's isometric blocks: grass, sand, stone and two frames of water. */
public final class MakeTiles {
    private static final Path OUTPUT = Path.of("generated-samples/src/main/resources/gallery/tilemap");
    private static final int[] COLORS = {0x6dbb5a, 0xe6cf8f, 0x9aa0b4, 0x3f8fd6, 0x4b9be0};
    private static final int[] HEIGHTS = {16, 10, 32, 4, 4};

    private MakeTiles() {}

    /** Writes the sheet, when run from the root of the repository. */
    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        BufferedImage sheet = new BufferedImage(64 * COLORS.length, 64, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = sheet.createGraphics();
        for (int i = 0; i < COLORS.length; i++) {
            Color color = new Color(COLORS[i]);
            int rim = 48 - HEIGHTS[i];
            pen.setColor(color.darker());
            pen.fillPolygon(new int[] {0, 32, 32, 0}, new int[] {rim, rim, 64, 48}, 4);
            pen.setColor(color.darker().darker());
            pen.fillPolygon(new int[] {64, 32, 32, 64}, new int[] {rim, rim, 64, 48}, 4);
            pen.setColor(color);
            pen.fillPolygon(new int[] {0, 32, 64, 32}, new int[] {rim, rim - 16, rim, rim + 16}, 4);
            pen.setColor(color.brighter());
            pen.fillRect(14 + 4 * i, rim - 2, 10, 2);
            pen.translate(64, 0);
        }
        pen.dispose();
        ImageIO.write(
                sheet,
                "png",
                Files.createDirectories(OUTPUT).resolve("blocks.png").toFile());
    }
}
