package dev.copra.audio.internal;

import dev.copra.platform.internal.AudioDevice.Sound;
import dev.copra.platform.internal.AudioDevice.Voice;

/** A voice that sounds unless the game has paused it or the engine holds it. Neither undoes what the other did. */
final class Playing {
    final Sound sound;
    final boolean loops;

    private final Voice voice;
    private final float gain;
    private boolean paused;
    private boolean held;
    private boolean sounding;

    Playing(Sound sound, Voice voice, boolean loops, float gain, float volume, boolean held) {
        this.sound = sound;
        this.voice = voice;
        this.loops = loops;
        this.gain = gain;
        setVolume(volume);
        setHeld(held);
    }

    boolean isSounding() {
        return sounding && !voice.isOver();
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        follow();
    }

    void setHeld(boolean held) {
        this.held = held;
        follow();
    }

    void setVolume(float volume) {
        voice.setGain(gain * volume);
    }

    boolean isOver() {
        return voice.isOver();
    }

    void stop() {
        voice.stop();
    }

    private void follow() {
        boolean wanted = !paused && !held;
        if (wanted == sounding || voice.isOver()) {
            return;
        }
        sounding = wanted;
        if (wanted) {
            voice.play();
        } else {
            voice.pause();
        }
    }
}
