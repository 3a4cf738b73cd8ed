package dev.copra.tests.android;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.android.internal.BitmapCodec;
import dev.copra.platform.Image;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Compares images, and leaves them in {@code target} to be looked at. */
final class Pictures {
    private Pictures() {}

    /** Returns how many pixels have a channel that differs by more than a tolerance. */
    static int differing(Image first, Image second, int tolerance) {
        assertThat(List.of(first.getWidth(), first.getHeight())).containsExactly(second.getWidth(), second.getHeight());
        ByteBuffer one = first.getData();
        ByteBuffer other = second.getData();
        int count = 0;
        for (int pixel = 0; pixel < one.limit(); pixel += 4) {
            int most = 0;
            for (int at = pixel; at < pixel + 4; at++) {
                most = Math.max(most, Math.abs((one.get(at) & 0xff) - (other.get(at) & 0xff)));
            }
            count += most > tolerance ? 1 : 0;
        }
        return count;
    }

    static void save(Image image, String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screens"));
        Files.write(folder.resolve(name + ".png"), new BitmapCodec().encodePng(image));
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Pictures.class.getResourceAsStream("/" + name)) {
            return in.readAllBytes();
        }
    }
}
