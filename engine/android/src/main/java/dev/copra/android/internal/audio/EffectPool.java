package dev.copra.android.internal.audio;

import android.media.SoundPool;
import dev.copra.audio.internal.Effects;
import dev.copra.platform.internal.AudioDevice.Sound;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Short sounds, which Android decodes ahead and reports on the UI thread. Its lock guards samples and voices too. */
final class EffectPool {
    /** A SoundPool cuts a sound off at about a megabyte. */
    static final long LARGEST_SAMPLE = 1_000_000;

    final SoundPool pool = new SoundPool.Builder()
            .setMaxStreams(Effects.MAX_VOICES)
            .setAudioAttributes(Speakers.game())
            .build();

    private final Map<Integer, Sample> decoding = new HashMap<>();

    /** A sound in the pool. */
    static final class Sample implements Sound {
        final EffectPool owner;
        final int id;
        final List<Runnable> whenDecoded = new ArrayList<>();
        boolean decoded;
        boolean failed;
        private final long bytes;
        private final double seconds;

        private Sample(EffectPool owner, int id, SoundFile file) {
            this.owner = owner;
            this.id = id;
            bytes = file.decodedBytes;
            seconds = file.seconds();
        }

        @Override
        public long bytes() {
            return bytes;
        }

        @Override
        public double seconds() {
            return seconds;
        }
    }

    EffectPool() {
        pool.setOnLoadCompleteListener((source, id, status) -> decoded(id, status != 0));
    }

    Sample load(SoundFile file, File scratchFolder) throws IOException {
        // The pool reads only files. It opens this one at once, so the name can go.
        File copy = File.createTempFile("effect", null, scratchFolder);
        try {
            Files.write(copy.toPath(), file.content);
            synchronized (this) {
                Sample sample = new Sample(this, pool.load(copy.getPath(), 1), file);
                if (sample.id == 0) {
                    throw new IOException("Android's sound pool refuses it");
                }
                decoding.put(sample.id, sample);
                return sample;
            }
        } finally {
            copy.delete();
        }
    }

    synchronized void unload(Sample sample) {
        decoding.remove(sample.id);
        pool.unload(sample.id);
    }

    private synchronized void decoded(int id, boolean failed) {
        Sample sample = decoding.remove(id);
        if (sample != null) {
            sample.decoded = true;
            sample.failed = failed;
            sample.whenDecoded.forEach(Runnable::run);
            sample.whenDecoded.clear();
        }
    }
}
