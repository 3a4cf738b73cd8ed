package dev.copra.audio.internal;

import dev.copra.asset.FileUtils;
import dev.copra.platform.internal.AudioDevice;

/** All of one game's sound, as the engine sees it. */
public final class Mixer {
    private static final double LONGEST_LIKELY_EFFECT = 10;

    public final Effects effects;
    public final Music music;

    private final AudioDevice device;

    public Mixer(FileUtils files, AudioDevice device) {
        this.device = device;
        effects = new Effects(files, device);
        music = new Music(files, device);
    }

    /** Holds every sound in the background, those that start there too. What the game paused stays paused. */
    public void setInBackground(boolean inBackground) {
        effects.setHeld(inBackground);
        music.setHeld(inBackground);
    }

    /** Loads a file whose use is not known: a short one as an effect, a long one as music. Safe on any thread. */
    public void preload(String filename) {
        boolean isShort = music.cache.secondsOf(filename) <= LONGEST_LIKELY_EFFECT;
        (isShort ? effects.cache : music.cache).load(filename);
    }

    public long cachedBytes() {
        return effects.cache.bytes() + music.cache.bytes();
    }

    public void unloadUnused() {
        effects.unloadUnused();
        music.unloadUnused();
    }

    public void close() {
        effects.stopAll();
        music.release();
        unloadUnused();
        device.close();
    }
}
