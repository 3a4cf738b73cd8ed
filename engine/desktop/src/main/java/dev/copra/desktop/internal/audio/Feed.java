package dev.copra.desktop.internal.audio;

import dev.copra.platform.internal.AudioDevice.Playback;
import dev.copra.platform.internal.Log;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a piece of music into blocks of samples. A loop runs on from its end to its start inside a block. */
final class Feed {
    private static final int BLOCKS_A_SECOND = 8;

    private final SoundFile file;
    private final Playback playback;
    private final short[] block;
    private SoundFile.@Nullable Reader reader;
    private boolean ended;

    Feed(SoundFile file, Playback playback) {
        this.file = file;
        this.playback = playback;
        block = new short[file.format().rate() / BLOCKS_A_SECOND * file.format().channels()];
    }

    /** Returns the next samples in an array that the next call may overwrite. It is empty at the end. */
    short[] next() {
        int channels = file.format().channels();
        int filled = 0;
        try {
            while (filled < block.length && !ended) {
                if (reader == null) {
                    reader = file.open();
                }
                int count = reader.read(block, filled, (block.length - filled) / channels);
                filled += count * channels;
                if (count == 0) {
                    close();
                    ended = !playback.loop();
                }
            }
        } catch (IOException e) {
            Log.warn("The music \"" + playback.name() + "\" stops early: " + e.getMessage());
            ended = true;
        }
        return filled == block.length ? block : Arrays.copyOf(block, filled);
    }

    void close() {
        if (reader != null) {
            reader.close();
            reader = null;
        }
    }
}
