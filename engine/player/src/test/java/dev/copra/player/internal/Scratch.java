package dev.copra.player.internal;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.desktop.internal.gl.OffscreenContext;
import dev.copra.platform.internal.HostException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** The files of a game that a test makes. */
record Scratch(Path root) {
    /** Skips a test that needs pixels on a machine with no GL, except in CI. */
    static void needGl() {
        try {
            OffscreenContext.open().close();
        } catch (HostException e) {
            assumeTrue(Boolean.parseBoolean(System.getenv("CI")), e.getMessage());
            throw e;
        }
    }

    Path write(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    Path paint(String name, int side, int rgb) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, side * side).forEach(i -> image.setRGB(i % side, i / side, rgb));
        Path file = write(name, "");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    int pixel(String name, int x, int y) throws IOException {
        return ImageIO.read(root.resolve(name).toFile()).getRGB(x, y) & 0xFFFFFF;
    }
}
