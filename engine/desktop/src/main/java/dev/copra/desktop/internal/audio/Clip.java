package dev.copra.desktop.internal.audio;

import dev.copra.platform.internal.AudioDevice;
import java.io.IOException;

/** An effect, decoded whole. */
final class Clip implements AudioDevice.Sound {
    static final int MAX_BYTES = 64 * 1024 * 1024;

    final SoundFile.Format format;
    final short[] samples;

    Clip(SoundFile file) throws IOException {
        format = file.format();
        int channels = format.channels();
        long bytes = format.frames() * channels * Short.BYTES;
        if (bytes > MAX_BYTES) {
            throw new IOException("it decodes to " + bytes + " bytes, and an effect may have 64 MiB. Play it as"
                    + " background music, which is streamed.");
        }
        samples = new short[(int) format.frames() * channels];
        try (SoundFile.Reader reader = file.open()) {
            int filled = 0;
            int count;
            do {
                count = reader.read(samples, filled, (samples.length - filled) / channels);
                filled += count * channels;
            } while (count > 0 && filled < samples.length);
        }
    }

    @Override
    public double seconds() {
        return format.seconds();
    }

    @Override
    public long bytes() {
        return (long) samples.length * Short.BYTES;
    }
}
