package dev.copra.tools.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Writes the gallery's crab, as a trimmed sprite sheet in Aseprite's format. Run it from the root of the repository. */
public final class MakeSheets {
    private static final Path OUTPUT = Path.of("generated-samples/src/main/resources/gallery/sheets");
    private static final int SIDE = 32;
    private static final Color SHELL = new Color(0xf0623c);
    private static final Color SHINE = new Color(0xff9a68);
    private static final Color LIMB = new Color(0xb83c34);
    private static final Color INK = new Color(0x2a1c30);

    private static final String SHEET = """
            {
              "frames": {
            %s  },
              "meta": {
                "image": "crab.png",
                "frameTags": [
                  {"name": "idle", "from": 0, "to": 1, "direction": "forward"},
                  {"name": "walk", "from": 2, "to": 5, "direction": "forward"},
                  {"name": "wave", "from": 6, "to": 8, "direction": "pingpong"}
                ]
              }
            }
            """;

    private record Pose(int bob, int stride, int claw, boolean blinks, int millis) {}

    private static final List<Pose> POSES = List.of(
            new Pose(0, 0, 0, false, 1200),
            new Pose(0, 0, 0, true, 120),
            new Pose(0, 1, 0, false, 90),
            new Pose(1, 0, 0, false, 90),
            new Pose(0, -1, 0, false, 90),
            new Pose(1, 0, 1, false, 90),
            new Pose(0, 0, 2, false, 120),
            new Pose(0, 0, 5, false, 80),
            new Pose(1, 0, 7, false, 200));

    private MakeSheets() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        BufferedImage sheet = new BufferedImage(POSES.size() * SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        List<String> frames = new ArrayList<>();
        for (Pose pose : POSES) {
            BufferedImage crab = draw(pose);
            Rectangle ink = inkOf(crab);
            int x = frames.size() * SIDE + 1;
            sheet.getGraphics().drawImage(crab, x - ink.x, 1 - ink.y, null);
            frames.add(String.format(
                    Locale.ROOT, """
            "crab %d": {
              "frame": {"x": %d, "y": 1, "w": %d, "h": %d},
              "spriteSourceSize": {"x": %d, "y": %d, "w": %3$d, "h": %4$d},
              "sourceSize": {"w": 32, "h": 32},
              "duration": %d
            }""", frames.size(), x, ink.width, ink.height, ink.x, ink.y, pose.millis()));
        }
        Files.createDirectories(OUTPUT);
        ImageIO.write(sheet, "png", OUTPUT.resolve("crab.png").toFile());
        Files.writeString(
                OUTPUT.resolve("crab.json"),
                SHEET.formatted(String.join(",\n", frames).indent(4)));
        System.out.println("Wrote the sheet to " + OUTPUT);
    }

    private static BufferedImage draw(Pose pose) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        int top = 17 - pose.bob();
        for (int side = 0; side < 2; side++) {
            for (int leg = 0; leg < 3; leg++) {
                int lift = (leg + side) % 2 == 0 ? pose.stride() : -pose.stride();
                box(pen, LIMB, 8 + 3 * leg + Math.max(0, lift), top + 6, 1, 4 + pose.bob() - Math.max(0, lift));
            }
            int claw = top - 3 - (side == 1 ? pose.claw() : 0);
            box(pen, LIMB, 4, claw + 3, 2, top + 1 - claw);
            box(pen, LIMB, 5, top + 3, 3, 2);
            box(pen, SHELL, 2, claw, 6, 3);
            box(pen, SHINE, 2, claw - 2, 2, 2);
            box(pen, SHINE, 6, claw - 2, 2, 2);
            box(pen, SHELL, 8, top + 1, 8, 6);
            box(pen, SHELL, 10, top + 7, 6, 1);
            box(pen, SHINE, 10, top, 6, 2);
            box(pen, LIMB, 12, top - 2, 1, 2);
            box(pen, pose.blinks() ? SHELL : Color.WHITE, 11, top - 5, 3, 3);
            box(pen, INK, pose.blinks() ? 11 : 12, top - 4, pose.blinks() ? 3 : 2, pose.blinks() ? 1 : 2);
            box(pen, INK, 13, top + 3, 1, 1);
            box(pen, INK, 14, top + 4, 2, 1);
            // The right half mirrors the left.
            pen.translate(SIDE, 0);
            pen.scale(-1, 1);
        }
        return image;
    }

    private static void box(Graphics2D pen, Color color, int x, int y, int width, int height) {
        pen.setColor(color);
        pen.fillRect(x, y, width, height);
    }

    private static Rectangle inkOf(BufferedImage image) {
        Rectangle ink = new Rectangle(-1, -1);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                if (image.getRGB(x, y) != 0) {
                    ink.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return ink;
    }
}
