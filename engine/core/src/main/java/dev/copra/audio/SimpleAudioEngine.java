package dev.copra.audio;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.audio.internal.Effects;
import dev.copra.audio.internal.Mixer;
import dev.copra.platform.internal.AudioDevice.Playback;
import dev.copra.platform.internal.CurrentGame;
import dev.copra.platform.internal.GameThread;

/**
 * Plays WAV, Ogg Vorbis and MP3 files: many effects, which are decoded once and cached, and one piece of music, which
 * is decoded as it plays. Every method that names a file to load throws {@link dev.copra.asset.AssetException} if it is
 * missing, damaged or too large, and then changes nothing.
 *
 * <p>The engine pauses all sound in the background. Only the preloading methods may be called off the game's thread.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class SimpleAudioEngine {
    /** How many effects play at once. One more stops the oldest that does not loop or, if all do, the oldest. */
    public static final int MAX_EFFECTS = Effects.MAX_VOICES;

    private static final float HIGHEST_PITCH = 8;

    private final Mixer mixer;
    private final GameThread thread;

    /** For the engine. A game takes it as a hook's parameter, or calls {@link #getInstance()}. */
    @Hidden
    public SimpleAudioEngine(Mixer mixer, GameThread thread) {
        this.mixer = mixer;
        this.thread = thread;
    }

    /** Returns the one of the calling thread's game. */
    public static SimpleAudioEngine getInstance() {
        return CurrentGame.service(SimpleAudioEngine.class);
    }

    /** Reads and checks a piece of music, so that it starts without delay. Safe on any thread. */
    public void preloadBackgroundMusic(String filename) {
        mixer.music.preload(filename);
    }

    /** Plays a piece of music once, in place of any other. */
    public void playBackgroundMusic(String filename) {
        playBackgroundMusic(filename, false);
    }

    /** Plays a piece of music from its start, in place of any other. A loop has no gap. */
    public void playBackgroundMusic(String filename, boolean loop) {
        thread.check();
        mixer.music.play(new Playback(filename, loop, 1, 0));
    }

    /** Stops the music, and keeps its file in the cache. */
    public void stopBackgroundMusic() {
        stopBackgroundMusic(false);
    }

    /** Stops the music, and drops its file from the cache if asked to. */
    public void stopBackgroundMusic(boolean releaseData) {
        thread.check();
        if (releaseData) {
            mixer.music.release();
        } else {
            mixer.music.stop();
        }
    }

    /** Pauses the music, if any is playing. */
    public void pauseBackgroundMusic() {
        thread.check();
        mixer.music.setPaused(true);
    }

    /** Lets paused music go on. Music that was stopped or has ended stays silent. */
    public void resumeBackgroundMusic() {
        thread.check();
        mixer.music.setPaused(false);
    }

    /** Plays the latest music again from its start, also if it was paused or stopped, unless it was released. */
    public void rewindBackgroundMusic() {
        thread.check();
        mixer.music.rewind();
    }

    /** Returns true: in cocos2d-x this tells whether the system lets a game play music of its own. */
    public boolean willPlayBackgroundMusic() {
        return true;
    }

    /** Tells whether music is playing: started, and neither paused, stopped, ended nor held in the background. */
    public boolean isBackgroundMusicPlaying() {
        thread.check();
        return mixer.music.isSounding();
    }

    /** Returns the music's volume, from 0 to 1. */
    public float getBackgroundMusicVolume() {
        thread.check();
        return mixer.music.volume();
    }

    /** Sets the volume of the music, now and later. It is kept between 0 and 1. */
    public void setBackgroundMusicVolume(float volume) {
        thread.check();
        mixer.music.setVolume(clamp("volume", volume, 0));
    }

    /** Returns the effects' volume, from 0 to 1. */
    public float getEffectsVolume() {
        thread.check();
        return mixer.effects.volume();
    }

    /** Sets the volume of all effects, playing and to come. It is kept between 0 and 1. */
    public void setEffectsVolume(float volume) {
        thread.check();
        mixer.effects.setVolume(clamp("volume", volume, 0));
    }

    /** Decodes an effect into the cache, so that it starts without delay. Safe on any thread. */
    public void preloadEffect(String filename) {
        mixer.effects.preload(filename);
    }

    /** Plays an effect once, and returns its id. */
    public int playEffect(String filename) {
        return playEffect(filename, false);
    }

    /** Plays an effect once or until it is stopped, and returns its id. */
    public int playEffect(String filename, boolean loop) {
        return playEffect(filename, loop, 1);
    }

    /** Plays an effect at a pitch, as {@link #playEffect(String, boolean, float, float, float)} does. */
    public int playEffect(String filename, boolean loop, float pitch) {
        return playEffect(filename, loop, pitch, 0);
    }

    /** Plays an effect at a pitch and a pan, as {@link #playEffect(String, boolean, float, float, float)} does. */
    public int playEffect(String filename, boolean loop, float pitch, float pan) {
        return playEffect(filename, loop, pitch, pan, 1);
    }

    /**
     * Plays an effect.
     *
     * @param pitch from 0.125 to 8: 2 is an octave up, and takes half as long
     * @param pan kept between -1, for only the left speaker, and 1, for only the right
     * @param gain kept between 0 and 1, and multiplied by the effects' volume
     * @return an id above 0 for this playing; once that has ended, calls with the id do nothing
     */
    public int playEffect(String filename, boolean loop, float pitch, float pan, float gain) {
        thread.check();
        if (!(pitch >= 1 / HIGHEST_PITCH && pitch <= HIGHEST_PITCH)) {
            throw new IllegalArgumentException(
                    "The pitch must be from 0.125 to 8, not " + pitch + ". A pitch of 1 plays the file as it is.");
        }
        return mixer.effects.play(new Playback(filename, loop, pitch, clamp("pan", pan, -1)), clamp("gain", gain, 0));
    }

    /** Tells whether an effect is playing: neither paused, stopped, ended nor held in the background. */
    public boolean isEffectPlaying(int id) {
        thread.check();
        return mixer.effects.isSounding(id);
    }

    /** Pauses one effect. */
    public void pauseEffect(int id) {
        thread.check();
        mixer.effects.setPaused(id, true);
    }

    /** Pauses the effects that are playing. Later ones play. */
    public void pauseAllEffects() {
        thread.check();
        mixer.effects.setAllPaused(true);
    }

    /** Lets one paused effect go on. */
    public void resumeEffect(int id) {
        thread.check();
        mixer.effects.setPaused(id, false);
    }

    /** Lets every paused effect go on. */
    public void resumeAllEffects() {
        thread.check();
        mixer.effects.setAllPaused(false);
    }

    /** Stops one effect. */
    public void stopEffect(int id) {
        thread.check();
        mixer.effects.stop(id);
    }

    /** Stops every effect. */
    public void stopAllEffects() {
        thread.check();
        mixer.effects.stopAll();
    }

    /** Stops every playing of a file, and drops it from the cache. */
    public void unloadEffect(String filename) {
        thread.check();
        mixer.effects.unload(filename);
    }

    /** Returns the size of the cache in bytes: effects count as decoded, and music as its files. */
    public long getCachedBytes() {
        return mixer.cachedBytes();
    }

    /** Drops from the cache every effect and piece of music that is neither playing nor paused. */
    public void purgeCachedData() {
        thread.check();
        mixer.unloadUnused();
    }

    /** Stops all sound, empties the cache and lets go of the device. The engine does this when the game ends. */
    public void end() {
        thread.check();
        mixer.close();
    }

    private static float clamp(String what, float value, float least) {
        if (Float.isNaN(value)) {
            throw new IllegalArgumentException(
                    "The " + what + " must be a number from " + (int) least + " to 1, not NaN.");
        }
        return Math.max(least, Math.min(1, value));
    }
}
