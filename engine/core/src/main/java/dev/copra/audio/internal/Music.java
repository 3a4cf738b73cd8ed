package dev.copra.audio.internal;

import dev.copra.asset.FileUtils;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.AudioDevice.Playback;
import dev.copra.platform.internal.AudioDevice.Sound;
import org.jspecify.annotations.Nullable;

/** The one piece of music that plays at a time. */
public final class Music {
    final SoundCache cache;

    private final AudioDevice device;
    private @Nullable Playback lastPlayback;
    private @Nullable Sound lastSound;
    private @Nullable Playing playing;
    private float volume = 1;
    private boolean held;

    Music(FileUtils files, AudioDevice device) {
        this.device = device;
        cache = new SoundCache(files, device, device::loadMusic);
    }

    public void preload(String filename) {
        cache.load(filename);
    }

    public void play(Playback playback) {
        Sound sound = cache.load(playback.name());
        stop();
        lastPlayback = playback;
        lastSound = sound;
        playing = new Playing(sound, device.newVoice(sound, playback), playback.loop(), 1, volume, held);
    }

    public void rewind() {
        if (lastPlayback != null) {
            play(lastPlayback);
        }
    }

    public boolean isSounding() {
        return playing != null && playing.isSounding();
    }

    public void setPaused(boolean paused) {
        if (playing != null) {
            playing.setPaused(paused);
        }
    }

    public void stop() {
        if (playing != null) {
            playing.stop();
            playing = null;
        }
    }

    /** Stops the music and forgets it. */
    public void release() {
        stop();
        cache.unloadIf(sound -> sound.equals(lastSound));
        lastPlayback = null;
        lastSound = null;
    }

    public float volume() {
        return volume;
    }

    public void setVolume(float volume) {
        this.volume = volume;
        if (playing != null) {
            playing.setVolume(volume);
        }
    }

    void unloadUnused() {
        if (playing != null && playing.isOver()) {
            stop();
        }
        if (playing == null) {
            lastSound = null;
        }
        cache.unloadIf(sound -> !sound.equals(lastSound));
    }

    void setHeld(boolean held) {
        this.held = held;
        if (playing != null) {
            playing.setHeld(held);
        }
    }
}
