package dev.copra.desktop.internal.audio;

import dev.copra.platform.internal.AudioDevice;
import java.util.function.LongSupplier;

/** Makes no sound, but lasts as long on the game's clock as the sound would. */
final class SilentVoice implements AudioDevice.Voice {
    private final LongSupplier nanoTime;
    private long nanosLeft;
    private long playingSince;
    private boolean playing;

    SilentVoice(SoundFile.Format format, AudioDevice.Playback playback, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        nanosLeft = playback.loop() ? Long.MAX_VALUE : Math.round(format.seconds() / playback.pitch() * 1e9);
    }

    @Override
    public void play() {
        playing = true;
        playingSince = nanoTime.getAsLong();
    }

    @Override
    public void pause() {
        nanosLeft -= elapsed();
        playing = false;
    }

    @Override
    public void setGain(float gain) {}

    @Override
    public boolean isOver() {
        return elapsed() >= nanosLeft;
    }

    @Override
    public void stop() {}

    private long elapsed() {
        return playing ? nanoTime.getAsLong() - playingSince : 0;
    }
}
