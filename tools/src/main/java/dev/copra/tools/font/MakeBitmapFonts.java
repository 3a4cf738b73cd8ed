package dev.copra.tools.font;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Writes the gallery's BMFont and its strip of digits. Run it from the root of the repository. */
public final class MakeBitmapFonts {
    private static final Path OUTPUT = Path.of("generated-samples/src/main/resources/gallery/text");
    private static final String SOURCE = "engine/core/src/main/resources/dev/copra/text/CopraSans.ttf";
    private static final String LETTERS = " !ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int CELL = 64;
    private static final int COLUMNS = 7;
    private static final int BASE = 52;

    /** The segments of a digit as x, y, width and height, clockwise from the top and then the middle. */
    private static final int[][] SEGMENTS = {
        {12, 4, 24, 8},
        {36, 12, 8, 24},
        {36, 44, 8, 24},
        {12, 68, 24, 8},
        {4, 44, 8, 24},
        {4, 12, 8, 24},
        {12, 36, 24, 8}
    };

    private static final int[] LIT = {0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};

    private MakeBitmapFonts() {}

    public static void main(String[] args) throws IOException, FontFormatException {
        System.setProperty("java.awt.headless", "true");
        Files.createDirectories(OUTPUT);
        writeGold(Font.createFont(Font.TRUETYPE_FONT, new File(SOURCE)).deriveFont(52f));
        writeDigits();
        System.out.println("Wrote the fonts to " + OUTPUT);
    }

    private static void writeGold(Font font) throws IOException {
        BufferedImage page = new BufferedImage(COLUMNS * CELL, 4 * CELL, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = page.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setStroke(new BasicStroke(6, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        StringBuilder file = new StringBuilder("""
                info face="Copra Gold" size=52
                common lineHeight=64 base=52 scaleW=448 scaleH=256 pages=1 packed=0
                page id=0 file="gold.png"
                """);
        file.append("chars count=").append(LETTERS.length()).append('\n');
        for (int i = 0; i < LETTERS.length(); i++) {
            int x = i % COLUMNS * CELL + 6;
            int y = i / COLUMNS * CELL;
            GlyphVector glyph = font.createGlyphVector(pen.getFontRenderContext(), LETTERS.substring(i, i + 1));
            Shape shape = AffineTransform.getTranslateInstance(x, y + BASE).createTransformedShape(glyph.getOutline());
            pen.setPaint(new Color(0x8a3c10));
            pen.draw(shape);
            pen.setPaint(new GradientPaint(0, y + 16, new Color(0xfff6b0), 0, y + BASE, new Color(0xffa020)));
            pen.fill(shape);
            Rectangle box = i == 0
                    ? new Rectangle(x, y, 0, 0)
                    : pen.getStroke().createStrokedShape(shape).getBounds();
            file.append(String.format(
                    Locale.ROOT,
                    "char id=%d x=%d y=%d width=%d height=%d xoffset=%d yoffset=%d xadvance=%d page=0 chnl=15\n",
                    (int) LETTERS.charAt(i),
                    box.x,
                    box.y,
                    box.width,
                    box.height,
                    box.x - x,
                    box.y - y,
                    Math.round(glyph.getGlyphMetrics(0).getAdvance()) + 3));
        }
        ImageIO.write(page, "png", OUTPUT.resolve("gold.png").toFile());
        Files.writeString(OUTPUT.resolve("gold.fnt"), file);
    }

    private static void writeDigits() throws IOException {
        BufferedImage strip = new BufferedImage(480, 80, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = strip.createGraphics();
        for (int digit = 0; digit < LIT.length; digit++) {
            for (int segment = 0; segment < SEGMENTS.length; segment++) {
                int[] bar = SEGMENTS[segment];
                pen.setColor(new Color((LIT[digit] >> segment & 1) != 0 ? 0x50ff90 : 0x0c2416));
                pen.fillRect(digit * 48 + bar[0], bar[1], bar[2], bar[3]);
            }
        }
        ImageIO.write(strip, "png", OUTPUT.resolve("digits.png").toFile());
    }
}
