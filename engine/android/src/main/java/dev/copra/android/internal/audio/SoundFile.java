package dev.copra.android.internal.audio;

import android.media.MediaDataSource;
import android.media.MediaExtractor;
import android.media.MediaFormat;
import dev.copra.platform.internal.AudioDevice.Sound;
import java.io.IOException;

/** A file that is kept as it is, and decoded as it plays. */
final class SoundFile implements Sound {
    final byte[] content;
    final long decodedBytes;
    private final double seconds;

    private SoundFile(byte[] content, MediaFormat format) {
        this.content = content;
        seconds = format.containsKey(MediaFormat.KEY_DURATION) ? format.getLong(MediaFormat.KEY_DURATION) / 1e6 : 0;
        long samplesPerSecond = (long) format.getInteger(MediaFormat.KEY_SAMPLE_RATE)
                * format.getInteger(MediaFormat.KEY_CHANNEL_COUNT);
        decodedBytes = Math.round(seconds * samplesPerSecond * Short.BYTES);
    }

    /** Has Android look a file over. */
    static SoundFile inspect(byte[] content) throws IOException {
        MediaExtractor extractor = new MediaExtractor();
        try {
            extractor.setDataSource(new Source(content));
            for (int track = 0; track < extractor.getTrackCount(); track++) {
                MediaFormat format = extractor.getTrackFormat(track);
                if (String.valueOf(format.getString(MediaFormat.KEY_MIME)).startsWith("audio/")) {
                    return new SoundFile(content, format);
                }
            }
            throw new IOException("no sound is in it");
        } catch (IOException e) {
            throw new IOException("it is damaged, or not a sound that Android plays; save it as Ogg, MP3 or WAV", e);
        } finally {
            extractor.release();
        }
    }

    MediaDataSource source() {
        return new Source(content);
    }

    @Override
    public long bytes() {
        return content.length;
    }

    @Override
    public double seconds() {
        return seconds;
    }

    private static final class Source extends MediaDataSource {
        private final byte[] content;

        Source(byte[] content) {
            this.content = content;
        }

        @Override
        public int readAt(long position, byte[] buffer, int offset, int size) {
            if (position >= content.length) {
                return -1;
            }
            int count = (int) Math.min(size, content.length - position);
            System.arraycopy(content, (int) position, buffer, offset, count);
            return count;
        }

        @Override
        public long getSize() {
            return content.length;
        }

        @Override
        public void close() {}
    }
}
