package dev.copra.android.internal.audio;

import android.media.MediaPlayer;
import android.media.PlaybackParams;
import dev.copra.platform.internal.AudioDevice.Playback;
import dev.copra.platform.internal.AudioDevice.Voice;
import dev.copra.platform.internal.Log;
import java.io.IOException;

/** Music, or an effect that is too long for the pool. A player that fails is over, and the game plays on. */
final class PlayerVoice implements Voice {
    private final MediaPlayer player = new MediaPlayer();
    private final Playback playback;
    private volatile boolean over;
    private boolean started;

    PlayerVoice(SoundFile file, Playback playback) {
        this.playback = playback;
        player.setOnCompletionListener(finished -> over |= !playback.loop());
        player.setOnErrorListener((failed, what, extra) -> {
            fail("error " + what + ", " + extra);
            return true;
        });
        try {
            player.setAudioAttributes(Speakers.game());
            player.setDataSource(file.source());
            player.prepare();
            player.setLooping(playback.loop());
        } catch (IOException | IllegalArgumentException | IllegalStateException e) {
            fail(e.toString());
        }
    }

    @Override
    public void play() {
        command(() -> {
            // Not before now, because setting a speed starts the player.
            if (!started && playback.pitch() != 1) {
                float speed = Speakers.speed(playback.pitch());
                player.setPlaybackParams(new PlaybackParams().setSpeed(speed).setPitch(speed));
            }
            started = true;
            player.start();
        });
    }

    @Override
    public void pause() {
        command(player::pause);
    }

    @Override
    public void setGain(float gain) {
        command(() -> player.setVolume(Speakers.left(gain, playback.pan()), Speakers.right(gain, playback.pan())));
    }

    @Override
    public boolean isOver() {
        return over;
    }

    @Override
    public void stop() {
        over = true;
        player.release();
    }

    /** A player can fail at any moment, and throws at the next call before its listener has heard. */
    private void command(Runnable call) {
        try {
            if (!over) {
                call.run();
            }
        } catch (IllegalArgumentException | IllegalStateException e) {
            fail(e.toString());
        }
    }

    private void fail(String cause) {
        over = true;
        Log.warn("Android cannot play \"" + playback.name() + "\" (" + cause + ").");
    }
}
