package dev.copra.desktop.internal.audio;

import dev.copra.platform.internal.AudioDevice;
import java.io.IOException;

/** A piece of music, kept as its file. */
final class Track implements AudioDevice.Sound {
    final SoundFile file;

    private final long bytes;

    Track(byte[] content) throws IOException {
        file = SoundFile.of(content);
        bytes = content.length;
        // A file that cannot even start should fail here, where the game hears of it, and not on the music's thread.
        try (SoundFile.Reader reader = file.open()) {
            if (reader.read(new short[file.format().channels()], 0, 1) == 0) {
                throw new IOException("it holds no samples.");
            }
        }
    }

    @Override
    public double seconds() {
        return file.format().seconds();
    }

    @Override
    public long bytes() {
        return bytes;
    }
}
