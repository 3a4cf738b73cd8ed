package dev.copra.desktop.internal.audio;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A sound file whose structure has been checked. Immutable, so it may be read on several threads. */
interface SoundFile {
    /** Decodes from the start, to interleaved 16-bit samples. */
    interface Reader extends AutoCloseable {
        /** Reads at most so many frames, and returns how many: 0 only at the end. */
        int read(short[] into, int offset, int frames) throws IOException;

        @Override
        default void close() {}
    }

    /** The shape of the decoded sound. A frame is one sample for each channel. */
    record Format(int rate, int channels, long frames) {
        private static final int LOWEST_RATE = 1000;
        private static final int HIGHEST_RATE = 384_000;

        static Format checked(int rate, int channels, long frames) throws IOException {
            if (channels < 1 || channels > 2) {
                throw new IOException("it has " + channels + " channels. Save it as mono or stereo.");
            }
            if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
                throw new IOException("its sample rate is " + Integer.toUnsignedString(rate) + " Hz, and must be from "
                        + LOWEST_RATE + " to " + HIGHEST_RATE + ".");
            }
            if (frames <= 0) {
                throw new IOException("it holds no samples.");
            }
            return new Format(rate, channels, frames);
        }

        double seconds() {
            return (double) frames / rate;
        }
    }

    Format format();

    Reader open() throws IOException;

    /** Goes by the content, since a file's extension is often wrong. */
    static SoundFile of(byte[] file) throws IOException {
        if (file.length == 0) {
            throw new IOException("it is empty.");
        }
        Bytes bytes = new Bytes(file);
        int start = bytes.skipId3Tags();
        if (bytes.has(start, "RIFF") && bytes.has(start + 8, "WAVE")) {
            return new WavFile(bytes, start);
        }
        if (bytes.has(start, "OggS")) {
            return new OggFile(bytes, start);
        }
        String other = otherKind(bytes, start);
        if (other != null) {
            throw new IOException("it is " + other + ". Convert it to WAV, Ogg Vorbis or MP3.");
        }
        return new Mp3File(bytes, start);
    }

    private static @Nullable String otherKind(Bytes bytes, int start) {
        String[][] kinds = {
            {"fLaC", "a FLAC file"},
            {"FORM", "an AIFF file"},
            {"caff", "a CAF file"},
            {"MThd", "a MIDI file"},
            {"RIFX", "a big-endian WAV file"},
            {"RF64", "an RF64 file"},
        };
        for (String[] kind : kinds) {
            if (bytes.has(start, kind[0])) {
                return kind[1];
            }
        }
        return bytes.has(start + 4, "ftyp") ? "an MP4 (AAC) file" : null;
    }
}
