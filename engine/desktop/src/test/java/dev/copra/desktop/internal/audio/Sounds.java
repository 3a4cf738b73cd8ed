package dev.copra.desktop.internal.audio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Sound files for tests: those that real tools wrote, and WAV files made on the spot. */
final class Sounds {
    private Sounds() {}

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Sounds.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    static Clip decode(byte[] file) throws IOException {
        return new Clip(SoundFile.of(file));
    }

    static byte[] wav(int rate, int channels, short... samples) {
        ByteBuffer file = ByteBuffer.allocate(44 + samples.length * 2).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF"))
                .putInt(file.capacity() - 8)
                .put(ascii("WAVEfmt "))
                .putInt(16);
        file.putShort((short) 1).putShort((short) channels).putInt(rate).putInt(rate * channels * 2);
        file.putShort((short) (channels * 2))
                .putShort((short) 16)
                .put(ascii("data"))
                .putInt(samples.length * 2);
        file.asShortBuffer().put(samples);
        return file.array();
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    static byte[] insert(byte[] file, int at, byte[] inserted) {
        return ByteBuffer.allocate(file.length + inserted.length)
                .put(file, 0, at)
                .put(inserted)
                .put(file, at, file.length - at)
                .array();
    }
}
