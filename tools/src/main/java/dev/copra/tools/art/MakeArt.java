package dev.copra.tools.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;

/** Writes the pictures of the samples. Run it from the root of the repository. */
public final class MakeArt {
    private static final Path OUTPUT = Path.of("generated-samples/src/main/resources");
    private static final float JPEG_QUALITY = 0.93f;

    private MakeArt() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        write("hello/logo.png", Coconut.draw());
        write("shooter/sky.jpg", new Sky().draw());
        write("shooter/star.png", Sprites.star());
        write("shooter/ship.png", Sprites.ship(72));
        write("shooter/life.png", Sprites.ship(28));
        write("shooter/flame.png", Sprites.flame());
        write("shooter/bullet.png", Sprites.bullet());
        write("shooter/spark.png", Sprites.spark());
        write("shooter/button.png", Sprites.button());
        write("shooter/pause.png", Sprites.pause());
        write("shooter/rock-1.png", Rock.draw(56, 3, 0xc9a892, 0x6e5260));
        write("shooter/rock-2.png", Rock.draw(76, 8, 0xa5aac8, 0x4f4f7c));
        write("shooter/rock-3.png", Rock.draw(96, 21, 0xb99fa6, 0x5a466c));
        System.out.println("Wrote the pictures to " + OUTPUT);
    }

    private static void write(String name, BufferedImage image) throws IOException {
        Path file = OUTPUT.resolve(name);
        Files.createDirectories(file.getParent());
        boolean jpeg = name.endsWith(".jpg");
        ImageWriter writer =
                ImageIO.getImageWritersByFormatName(jpeg ? "jpeg" : "png").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        // PNG loses nothing, and 0 asks for its smallest file.
        options.setCompressionQuality(jpeg ? JPEG_QUALITY : 0);
        try (var out = Files.newOutputStream(file);
                var stream = ImageIO.createImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(image, null, null), options);
        } finally {
            writer.dispose();
        }
    }
}
