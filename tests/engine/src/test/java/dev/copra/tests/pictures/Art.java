package dev.copra.tests.pictures;

import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** Images whose every pixel the tests know. Colours are {@code 0xRRGGBBAA}. */
final class Art {
    static final int BLACK = 0x000000ff;
    static final int WHITE = 0xffffffff;
    static final int RED = 0xff0000ff;
    static final int GREEN = 0x00ff00ff;
    static final int BLUE = 0x0000ffff;
    static final int YELLOW = 0xffff00ff;

    private Art() {}

    static Image image(int width, int height, IntBinaryOperator colorFromTopLeft) {
        ByteBuffer pixels = ByteBuffer.allocate(width * height * 4);
        for (int i = 0; i < width * height; i++) {
            pixels.putInt(colorFromTopLeft.applyAsInt(i % width, i / width));
        }
        return new Image(width, height, pixels.flip());
    }

    static Image solid(int width, int height, int color) {
        return image(width, height, (x, y) -> color);
    }

    /** Red and green above blue and yellow, so that any turn or flip shows. */
    static Image quarters(int width, int height) {
        int[] colors = {RED, GREEN, BLUE, YELLOW};
        return image(width, height, (x, y) -> colors[2 * x / width + 2 * (2 * y / height)]);
    }

    /** Adds a sprite by its bottom-left corner. */
    static Sprite put(Node parent, Texture2D texture, float x, float y) {
        return put(parent, new Sprite(texture), x, y);
    }

    static Sprite put(Node parent, Image image, float x, float y) {
        return put(parent, new Texture2D(image), x, y);
    }

    static <N extends Node> N put(Node parent, N node, float x, float y) {
        node.setAnchorPoint(0, 0);
        node.setPosition(x, y);
        parent.addChild(node);
        return node;
    }

    /** Saves a PNG or JPEG with the JDK's encoder, and returns the name to load it by. */
    static String save(Image image, Path file) throws IOException {
        boolean png = file.toString().endsWith(".png");
        BufferedImage copy = new BufferedImage(
                image.getWidth(), image.getHeight(), png ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                copy.setRGB(x, y, Integer.rotateRight(image.getPixel(x, y), 8));
            }
        }
        ImageIO.write(copy, png ? "png" : "jpeg", file.toFile());
        return file.toString();
    }
}
