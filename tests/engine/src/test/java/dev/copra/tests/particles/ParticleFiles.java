package dev.copra.tests.particles;

import dev.copra.math.Color4B;
import dev.copra.particle.ParticleSystem;
import dev.copra.render.Texture2D;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Sprite;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/** Writes particle files. */
final class ParticleFiles {
    private ParticleFiles() {}

    static String plist(String... keysAndValues) {
        StringBuilder text =
                new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n");
        for (int i = 0; i < keysAndValues.length; i += 2) {
            String tag = keysAndValues[i].startsWith("texture") ? "string" : "real";
            text.append("<key>%s</key><%s>%s</%s>\n".formatted(keysAndValues[i], tag, keysAndValues[i + 1], tag));
        }
        return text.append("</dict></plist>\n").toString();
    }

    /** Returns a picture of one translucent orange, by the JDK's own encoders. */
    static byte[] picture(String format, int type, int side) throws IOException {
        BufferedImage image = new BufferedImage(side, side, type);
        for (int i = 0; i < side * side; i++) {
            image.setRGB(i % side, i / side, 0x80ff8000);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    static String embed(byte[] picture) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(picture);
        }
        return Base64.getMimeEncoder().encodeToString(bytes.toByteArray());
    }

    /** Returns a pixel of a system's texture, with straight alpha. */
    static Color4B texel(ParticleSystem system, int x, int y) {
        Texture2D texture = system.getTexture();
        RenderTexture copy = new RenderTexture(texture.getPixelsWide(), texture.getPixelsHigh());
        Sprite sprite = new Sprite(texture);
        sprite.setAnchorPoint(0, 0);
        copy.draw(sprite);
        return Color4B.fromRgba(copy.newImage().getPixel(x, y));
    }
}
