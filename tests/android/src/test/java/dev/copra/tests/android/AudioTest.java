package dev.copra.tests.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.robolectric.Shadows.shadowOf;

import android.media.MediaPlayer;
import dev.copra.asset.AssetException;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.tests.android.device.Phone;
import dev.copra.tests.android.device.PhoneRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.shadows.ShadowMediaPlayer;

@RunWith(PhoneRunner.class)
public class AudioTest {
    private static final String MUSIC = "gallery/audio/loop.wav";
    private static final String EFFECT = "gallery/audio/chime.wav";

    @Rule
    public final Phone phone = new Phone();

    private SimpleAudioEngine audio;

    @Before
    public void launch() {
        FakeMedia.install();
        phone.launch(Probe::fresh);
        audio = phone.ask(SimpleAudioEngine::getInstance);
    }

    @Test
    public void musicPausesWithTheActivityAndResumesUnlessTheGamePausedIt() {
        phone.tell(() -> audio.playBackgroundMusic(MUSIC, true));
        MediaPlayer player = FakeMedia.PLAYERS.get(0);
        assertThat(List.of(player.isPlaying(), player.isLooping())).containsOnly(true);

        phone.pause();
        assertThat(player.isPlaying()).isFalse();
        phone.resume();
        assertThat(player.isPlaying()).isTrue();

        phone.tell(audio::pauseBackgroundMusic);
        phone.recreate();
        assertThat(player.isPlaying()).isFalse();
        assertThat(FakeMedia.PLAYERS).hasSize(1);
    }

    @Test
    public void musicThatEndsOrFailsIsOverAndItsPlayerIsReleased() {
        phone.tell(() -> audio.playBackgroundMusic(MUSIC));
        shadowOf(FakeMedia.PLAYERS.get(0)).invokeCompletionListener();
        assertThat(phone.ask(audio::isBackgroundMusicPlaying)).isFalse();

        phone.tell(() -> audio.playBackgroundMusic(MUSIC));
        assertThat(shadowOf(FakeMedia.PLAYERS.get(0)).getState()).isEqualTo(ShadowMediaPlayer.State.END);
        shadowOf(FakeMedia.PLAYERS.get(1)).invokeErrorListener(MediaPlayer.MEDIA_ERROR_SERVER_DIED, 0);
        phone.pause();
        assertThat(Probe.HEARD).endsWith("background event");
        assertThat(phone.ask(audio::isBackgroundMusicPlaying)).isFalse();
    }

    @Test
    public void anEffectStartsOnceItIsDecodedAndKeepsItsPlaceInTheBackground() {
        int id = phone.ask(() -> audio.playEffect(EFFECT, false, 2, -0.5f, 0.5f));
        int stopped = phone.ask(() -> audio.playEffect(EFFECT));
        phone.tell(() -> audio.stopEffect(stopped));
        assertThat(FakeMedia.POOL_CALLS).isEmpty();
        FakeMedia.finishDecoding.run();

        phone.pause();
        phone.pass(Duration.ofMinutes(1));
        phone.resume();
        assertThat(phone.ask(() -> audio.isEffectPlaying(id))).isTrue();
        phone.pass(Duration.ofSeconds(3));
        assertThat(phone.ask(() -> audio.isEffectPlaying(id))).isFalse();

        assertThat(FakeMedia.POOL_CALLS).containsExactly("play 0.5 0.25 loop 0 rate 2.0", "pause 1", "resume 1");
        assertThat(phone.activity().getCacheDir().list()).isEmpty();
    }

    @Test
    public void anEffectThatThePoolWouldCutOffGetsAPlayer() throws IOException {
        Path file = phone.activity().getFilesDir().toPath().resolve("long.wav");
        Files.write(file, Arrays.copyOf(Pictures.resource(EFFECT), 2_000_000));
        phone.tell(() -> audio.playEffect(file.toString()));

        assertThat(FakeMedia.PLAYERS).singleElement().matches(MediaPlayer::isPlaying);
    }

    @Test
    public void aFileThatIsNoSoundIsNamed() {
        assertThatThrownBy(() -> phone.tell(() -> audio.playEffect("shooter/ship.png")))
                .cause()
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("shooter/ship.png", "not a sound that Android plays");
    }
}
