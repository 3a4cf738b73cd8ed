package dev.copra.tools.platformer;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** A picture that is set pixel by pixel, from its top left. A colour is a letter of the palette. */
final class Pixels {
    private static final String LETTERS = "kwbBtdDeGglrRoyYsSaAcCfFnN";
    private static final int[] COLOURS = {
        0x2b1b2e, 0xffffff, 0x8f5632, 0x63381f, 0xc48a52, 0xd9a066, 0xb87a4b, 0x8a5538, 0x23784a, 0x43ad4f, 0x9be05a,
        0xf0503c, 0xad2f3a, 0xff9a68, 0xffd640, 0xe0921e, 0xfff3c4, 0xf5d79a, 0x2fa8dc, 0x1f7fc0, 0xd9f3ff, 0x6cc8ec,
        0x8ccfe0, 0xa5dde8, 0x55b09c, 0x6cc2a4
    };

    private final BufferedImage image;

    Pixels(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    }

    int width() {
        return image.getWidth();
    }

    int height() {
        return image.getHeight();
    }

    /** Sets a pixel, if the picture has it. */
    void dot(char colour, int x, int y) {
        if (contains(x, y)) {
            image.setRGB(x, y, 0xff000000 | COLOURS[LETTERS.indexOf(colour)]);
        }
    }

    void erase(int x, int y) {
        image.setRGB(x, y, 0);
    }

    void box(char colour, int left, int top, int width, int height) {
        for (int i = 0; i < width * height; i++) {
            dot(colour, left + i % width, top + i / width);
        }
    }

    void oval(char colour, double middleX, double middleY, double radiusX, double radiusY) {
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                if (Math.hypot((x + 0.5 - middleX) / radiusX, (y + 0.5 - middleY) / radiusY) <= 1) {
                    dot(colour, x, y);
                }
            }
        }
    }

    /** Draws rows of letters, in which a full stop leaves a pixel as it is. */
    Pixels stamp(int left, int top, String letters) {
        List<String> rows = letters.lines().toList();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                if (rows.get(y).charAt(x) != '.') {
                    dot(rows.get(y).charAt(x), left + x, top + y);
                }
            }
        }
        return this;
    }

    void paste(Pixels other, int left, int top) {
        image.getGraphics().drawImage(other.image, left, top, null);
    }

    /** Returns a copy with a dark line around all that is drawn. */
    Pixels outlined() {
        Pixels copy = new Pixels(width(), height());
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                if (isDrawn(x - 1, y) || isDrawn(x + 1, y) || isDrawn(x, y - 1) || isDrawn(x, y + 1)) {
                    copy.dot('k', x, y);
                }
            }
        }
        copy.paste(this, 0, 0);
        return copy;
    }

    void save(Path file) throws IOException {
        ImageIO.write(image, "png", file.toFile());
    }

    private boolean isDrawn(int x, int y) {
        return contains(x, y) && image.getRGB(x, y) != 0;
    }

    private boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width() && y < height();
    }
}
