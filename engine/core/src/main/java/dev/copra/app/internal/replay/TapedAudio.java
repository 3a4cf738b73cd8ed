package dev.copra.app.internal.replay;

import dev.copra.platform.internal.AudioDevice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Numbers a game's voices, and lets it hear that one is over only between its calls: a sound card keeps its own time. */
final class TapedAudio implements AudioDevice {
    private final AudioDevice real;
    private final List<TapedVoice> sounding = new ArrayList<>();
    private long voices;

    TapedAudio(AudioDevice real) {
        this.real = real;
    }

    /** Ends the voices that have really ended, and reports their numbers. */
    void poll(LongConsumer ended) {
        for (int i = sounding.size() - 1; i >= 0; i--) {
            TapedVoice voice = sounding.get(i);
            if (voice.real.isOver()) {
                sounding.remove(i).over = true;
                ended.accept(voice.number);
            }
        }
    }

    void end(long number) {
        for (int i = sounding.size() - 1; i >= 0; i--) {
            if (sounding.get(i).number == number) {
                sounding.remove(i).over = true;
            }
        }
    }

    @Override
    public Voice newVoice(Sound sound, Playback playback) {
        TapedVoice voice = new TapedVoice(real.newVoice(sound, playback), ++voices);
        sounding.add(voice);
        return voice;
    }

    @Override
    public Sound loadEffect(byte[] file) throws IOException {
        return real.loadEffect(file);
    }

    @Override
    public Sound loadMusic(byte[] file) throws IOException {
        return real.loadMusic(file);
    }

    @Override
    public void unload(Sound sound) {
        real.unload(sound);
    }

    @Override
    public void close() {
        real.close();
    }

    private final class TapedVoice implements Voice {
        final Voice real;
        final long number;
        boolean over;

        TapedVoice(Voice real, long number) {
            this.real = real;
            this.number = number;
        }

        @Override
        public void play() {
            if (!real.isOver()) {
                real.play();
            }
        }

        @Override
        public void pause() {
            if (!real.isOver()) {
                real.pause();
            }
        }

        @Override
        public void setGain(float gain) {
            real.setGain(gain);
        }

        @Override
        public boolean isOver() {
            return over;
        }

        @Override
        public void stop() {
            sounding.remove(this);
            real.stop();
        }
    }
}
