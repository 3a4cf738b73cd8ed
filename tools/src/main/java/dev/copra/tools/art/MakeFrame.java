package dev.copra.tools.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Draws the gallery's nine-slice picture: a panel with a rivet in each corner. */
public final class MakeFrame {
    private MakeFrame() {}

    /** Run from the root of the repository. */
    public static void main(String[] args) throws IOException {
        BufferedImage image = new BufferedImage(48, 48, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(new Color(0xd9a441));
        pen.fillRoundRect(0, 0, 48, 48, 20, 20);
        pen.setColor(new Color(0x5b3a24));
        pen.fillRoundRect(3, 3, 42, 42, 14, 14);
        pen.setColor(new Color(0xf2d48a));
        for (int corner = 0; corner < 4; corner++) {
            pen.fillOval(7 + corner % 2 * 28, 7 + corner / 2 * 28, 6, 6);
        }
        pen.dispose();
        Path folder = Files.createDirectories(Path.of("generated-samples/src/main/resources/gallery/ui"));
        ImageIO.write(image, "png", folder.resolve("frame.png").toFile());
    }
}
