package dev.copra.android.internal.audio;

import android.media.SoundPool;
import android.os.SystemClock;
import dev.copra.android.internal.audio.EffectPool.Sample;
import dev.copra.platform.internal.AudioDevice.Playback;
import dev.copra.platform.internal.AudioDevice.Voice;
import dev.copra.platform.internal.Log;

/** One playing of a sample, from when that is decoded. The pool does not say when it ends, so it keeps time. */
final class PoolVoice implements Voice {
    private final Sample sample;
    private final Playback playback;
    private final SoundPool pool;
    private float gain = 1;
    private int stream;
    private boolean wanted;
    private boolean sounding;
    private boolean stopped;
    private long millisLeft;
    private long since;

    PoolVoice(Sample sample, Playback playback) {
        this.sample = sample;
        this.playback = playback;
        pool = sample.owner.pool;
        millisLeft = (long) Math.ceil(sample.seconds() * 1000 / Speakers.speed(playback.pitch()));
    }

    @Override
    public void play() {
        synchronized (sample.owner) {
            wanted = true;
            if (sample.decoded) {
                start();
            } else {
                sample.whenDecoded.add(this::start);
            }
        }
    }

    @Override
    public void pause() {
        synchronized (sample.owner) {
            wanted = false;
            if (sounding) {
                sounding = false;
                millisLeft -= SystemClock.elapsedRealtime() - since;
                pool.pause(stream);
            }
        }
    }

    @Override
    public void setGain(float gain) {
        synchronized (sample.owner) {
            this.gain = gain;
            if (stream != 0) {
                pool.setVolume(stream, Speakers.left(gain, playback.pan()), Speakers.right(gain, playback.pan()));
            }
        }
    }

    @Override
    public boolean isOver() {
        synchronized (sample.owner) {
            return stopped || (sounding && !playback.loop() && SystemClock.elapsedRealtime() - since >= millisLeft);
        }
    }

    @Override
    public void stop() {
        synchronized (sample.owner) {
            // The speakers lag behind the clock, so a sound that has had its time is left to end by itself.
            if (stream != 0 && !isOver()) {
                pool.stop(stream);
            }
            stopped = true;
        }
    }

    private void start() {
        if (!wanted || sounding || stopped) {
            return;
        }
        if (sample.failed) {
            Log.warn("Android cannot decode \"" + playback.name() + "\".");
        } else if (stream != 0) {
            pool.resume(stream);
        } else {
            float pan = playback.pan();
            // When the pool is full it drops a sound of the lowest priority, which a loop should not be.
            stream = pool.play(
                    sample.id,
                    Speakers.left(gain, pan),
                    Speakers.right(gain, pan),
                    playback.loop() ? 2 : 1,
                    playback.loop() ? -1 : 0,
                    Speakers.speed(playback.pitch()));
        }
        stopped = stream == 0;
        sounding = true;
        since = SystemClock.elapsedRealtime();
    }
}
