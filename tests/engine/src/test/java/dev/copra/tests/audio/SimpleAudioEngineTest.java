package dev.copra.tests.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnForeground;
import dev.copra.app.AssetLoader;
import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class SimpleAudioEngineTest {
    private static final String SHORT = "one second.wav";
    private static final String LONG = "music/two.wav";

    @TempDir
    Path folder;

    private TestGame game;
    private SimpleAudioEngine audio;

    @BeforeEach
    void writeSounds(TestGame game) throws IOException {
        this.game = game;
        write(SHORT, 1);
        write(LONG, 2);
        game.director().getService(FileUtils.class).addSearchPath(folder.toString());
        audio = SimpleAudioEngine.getInstance();
    }

    @Test
    void soundsLastTheirLengthOverTheirPitchOnTheGamesClock() {
        int plain = audio.playEffect(SHORT);
        int high = audio.playEffect(SHORT, false, 2);
        int loop = audio.playEffect(SHORT, true);
        audio.playBackgroundMusic(LONG);

        game.advance(0.45);
        assertThat(playing(plain, high, loop)).containsExactly(true, true, true);
        game.advance(0.1);
        assertThat(playing(plain, high, loop)).containsExactly(true, false, true);
        game.advance(1.4);
        assertThat(playing(plain, high, loop)).containsExactly(false, false, true);
        assertThat(audio.isBackgroundMusicPlaying()).isTrue();
        game.advance(0.1);
        assertThat(audio.isBackgroundMusicPlaying()).isFalse();
        assertThat(game.playedSounds()).containsExactly(SHORT, SHORT, SHORT, LONG);
    }

    @Test
    void aSoundAndItsFolderMayHaveAnyName() throws IOException {
        write("Zoë 游戏/café 音.wav", 1);
        int id = audio.playEffect("Zoë 游戏/café 音.wav");
        audio.playBackgroundMusic("Zoë 游戏\\café 音.wav");

        game.advance(0.9);
        assertThat(playing(id)).containsExactly(true);
        assertThat(audio.isBackgroundMusicPlaying()).isTrue();
        game.advance(0.2);
        assertThat(audio.isBackgroundMusicPlaying()).isFalse();
    }

    @Test
    void pausedTimeDoesNotCountAndWhatEndedIsNotResumed() {
        int id = audio.playEffect(SHORT);
        game.advance(0.6);
        audio.pauseAllEffects();
        game.advance(2);
        assertThat(audio.isEffectPlaying(id)).isFalse();

        audio.resumeEffect(id);
        game.advance(0.3);
        assertThat(audio.isEffectPlaying(id)).isTrue();
        game.advance(0.2);
        audio.pauseEffect(id);
        audio.resumeAllEffects();
        assertThat(audio.isEffectPlaying(id)).isFalse();
    }

    @Test
    void theForegroundResumesOnlyWhatTheBackgroundPaused() {
        int running = audio.playEffect(SHORT);
        int paused = audio.playEffect(SHORT);
        audio.pauseEffect(paused);
        audio.playBackgroundMusic(LONG);

        game.background();
        int late = audio.playEffect(SHORT);
        game.advance(5);
        assertThat(playing(running, paused, late)).containsOnly(false);
        assertThat(audio.isBackgroundMusicPlaying()).isFalse();
        game.foreground();

        assertThat(playing(running, paused, late)).containsExactly(true, false, true);
        assertThat(audio.isBackgroundMusicPlaying()).isTrue();
    }

    @Test
    void aGameThatPausesItsOwnMusicInTheBackgroundGetsItBack() {
        game.show(new OwnPausing());
        audio.playBackgroundMusic(LONG);

        game.background();
        game.foreground();

        assertThat(audio.isBackgroundMusicPlaying()).isTrue();
    }

    @GameScene
    static class OwnPausing extends Scene {
        private boolean wasPlaying;

        @OnBackground
        void hush(SimpleAudioEngine audio) {
            wasPlaying = audio.isBackgroundMusicPlaying();
            audio.pauseBackgroundMusic();
        }

        @OnForeground
        void goOn(SimpleAudioEngine audio) {
            if (wasPlaying) {
                audio.resumeBackgroundMusic();
            }
        }
    }

    @Test
    void stoppedMusicCanBeRewoundUntilItIsReleased() {
        audio.playBackgroundMusic(LONG);
        game.advance(1.5);
        audio.stopBackgroundMusic();
        audio.resumeBackgroundMusic();
        assertThat(audio.isBackgroundMusicPlaying()).isFalse();

        audio.rewindBackgroundMusic();
        game.advance(1.5);
        assertThat(audio.isBackgroundMusicPlaying()).isTrue();

        audio.stopBackgroundMusic(true);
        audio.rewindBackgroundMusic();
        assertThat(audio.isBackgroundMusicPlaying()).isFalse();
        assertThat(audio.getCachedBytes()).isZero();
    }

    @Test
    void pastTheLimitTheOldestEffectThatDoesNotLoopGivesWay() {
        int loop = audio.playEffect(SHORT, true);
        int oldest = audio.playEffect(SHORT);
        int next = audio.playEffect(SHORT);
        for (int i = 3; i < SimpleAudioEngine.MAX_EFFECTS; i++) {
            audio.playEffect(SHORT);
        }
        assertThat(playing(loop, oldest, next)).containsOnly(true);

        int newest = audio.playEffect(SHORT);

        assertThat(playing(loop, oldest, next, newest)).containsExactly(true, false, true, true);
    }

    @Test
    void theCacheHoldsEachFileOnceAndPurgesWhatIsNotInUse() {
        CompletableFuture.runAsync(() -> audio.preloadEffect(LONG)).join();
        audio.preloadEffect("music\\two.wav");
        int id = audio.playEffect(SHORT);
        assertThat(audio.getCachedBytes()).isEqualTo(48_000);
        audio.preloadBackgroundMusic(LONG);
        assertThat(audio.getCachedBytes()).isEqualTo(48_000 + 32_044);

        audio.purgeCachedData();
        assertThat(audio.getCachedBytes()).isEqualTo(16_000);
        assertThat(audio.isEffectPlaying(id)).isTrue();

        audio.unloadEffect(SHORT);
        assertThat(audio.getCachedBytes()).isZero();
        assertThat(audio.isEffectPlaying(id)).isFalse();
    }

    @Test
    void theLoaderDecodesShortSoundsAndKeepsLongOnesAsFiles() throws IOException {
        write("long.wav", 11);
        game.director().getService(AssetLoader.class).preload(SHORT, "long.wav");
        game.step(10);
        assertThat(game.director().getCachedBytes()).isEqualTo(16_000 + 176_044);

        game.director().purgeCachedData();
        assertThat(audio.getCachedBytes()).isZero();
    }

    @Test
    void aMissingOrDamagedFileFailsAndChangesNothing() throws IOException {
        Files.write(folder.resolve("cut.wav"), Arrays.copyOf(Files.readAllBytes(folder.resolve(SHORT)), 500));
        audio.playBackgroundMusic(LONG);

        assertThatThrownBy(() -> audio.playEffect("absent.wav"))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("absent.wav");
        assertThatThrownBy(() -> audio.playBackgroundMusic("cut.wav"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("\"cut.wav\"", "cut short at byte 500");
        assertThat(audio.isBackgroundMusicPlaying()).isTrue();
        assertThat(audio.getCachedBytes()).isEqualTo(32_044);
        assertThat(game.playedSounds()).containsExactly(LONG);
    }

    @Test
    void volumesAreKeptInRangeAndNonsenseIsRefused() {
        audio.setEffectsVolume(3);
        audio.setBackgroundMusicVolume(-1);

        assertThat(List.of(audio.getEffectsVolume(), audio.getBackgroundMusicVolume()))
                .containsExactly(1f, 0f);
        assertThatThrownBy(() -> audio.setEffectsVolume(Float.NaN)).hasMessageContaining("volume");
        assertThatThrownBy(() -> audio.playEffect(SHORT, false, 0)).hasMessageContaining("pitch");
        assertThatThrownBy(() -> CompletableFuture.runAsync(() -> audio.playEffect(SHORT))
                        .join())
                .hasMessageContaining("runOnGameThread");
    }

    private List<Boolean> playing(int... ids) {
        return IntStream.of(ids).mapToObj(audio::isEffectPlaying).toList();
    }

    private void write(String name, int seconds) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        var silence = new ByteArrayInputStream(new byte[16_000 * seconds]);
        var sound = new AudioInputStream(silence, new AudioFormat(8000, 16, 1, true, false), 8000L * seconds);
        AudioSystem.write(sound, AudioFileFormat.Type.WAVE, file.toFile());
    }
}
