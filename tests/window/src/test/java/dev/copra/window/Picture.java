package dev.copra.window;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;

/** Pixels from the screen or from a file, as 0xRRGGBB from the top left. */
final class Picture {
    static final int BLACK = 0x000000;
    static final int WHITE = 0xffffff;
    static final int RED = 0xff0000;
    static final int BLUE = 0x0000ff;

    private final BufferedImage image;

    private Picture(BufferedImage image) {
        this.image = image;
    }

    static Picture of(int[] pixels, int width, int height, Rectangle area) {
        BufferedImage whole = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        whole.getRaster().setDataElements(0, 0, width, height, pixels);
        return new Picture(whole.getSubimage(area.x, area.y, area.width, area.height));
    }

    static Picture read(Path file) throws IOException {
        return new Picture(ImageIO.read(file.toFile()));
    }

    int width() {
        return image.getWidth();
    }

    int height() {
        return image.getHeight();
    }

    int at(int x, int y) {
        return image.getRGB(x, y) & WHITE;
    }

    long count(Rectangle area, IntPredicate color) {
        return Arrays.stream(pixels(area)).filter(color).count();
    }

    boolean isFilled(Rectangle area, int color) {
        return count(area, pixel -> pixel != color) == 0;
    }

    boolean isSameAs(Picture other) {
        Rectangle all = new Rectangle(width(), height());
        return other.width() == width() && other.height() == height() && Arrays.equals(pixels(all), other.pixels(all));
    }

    void save(Path file) {
        try {
            Files.createDirectories(file.getParent());
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int[] pixels(Rectangle area) {
        int[] pixels = image.getRGB(area.x, area.y, area.width, area.height, null, 0, area.width);
        Arrays.setAll(pixels, i -> pixels[i] & WHITE);
        return pixels;
    }
}
