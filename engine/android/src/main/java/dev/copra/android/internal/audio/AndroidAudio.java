package dev.copra.android.internal.audio;

import dev.copra.android.internal.audio.EffectPool.Sample;
import dev.copra.platform.internal.AudioDevice;
import java.io.File;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Plays short effects from a SoundPool, and all else through a MediaPlayer each. */
public final class AndroidAudio implements AudioDevice {
    private final File scratchFolder;
    private @Nullable EffectPool effects;

    public AndroidAudio(File scratchFolder) {
        this.scratchFolder = scratchFolder;
    }

    @Override
    public Sound loadEffect(byte[] file) throws IOException {
        SoundFile sound = SoundFile.inspect(file);
        boolean fits = sound.decodedBytes > 0 && sound.decodedBytes <= EffectPool.LARGEST_SAMPLE;
        return fits ? effects().load(sound, scratchFolder) : sound;
    }

    @Override
    public Sound loadMusic(byte[] file) throws IOException {
        return SoundFile.inspect(file);
    }

    @Override
    public Voice newVoice(Sound sound, Playback playback) {
        return sound instanceof Sample sample
                ? new PoolVoice(sample, playback)
                : new PlayerVoice((SoundFile) sound, playback);
    }

    @Override
    public void unload(Sound sound) {
        if (sound instanceof Sample sample) {
            sample.owner.unload(sample);
        }
    }

    @Override
    public synchronized void close() {
        if (effects != null) {
            effects.pool.release();
            effects = null;
        }
    }

    private synchronized EffectPool effects() {
        if (effects == null) {
            effects = new EffectPool();
        }
        return effects;
    }
}
