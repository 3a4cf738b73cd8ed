package dev.copra.desktop.internal.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.audio.SimpleAudioEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What comes out of the speakers. */
class MixTest {
    private static final int SECOND = Loopback.RATE;

    @TempDir
    Path folder;

    private Loopback speakers;
    private SimpleAudioEngine audio;

    @BeforeEach
    void writeSounds() throws IOException {
        write("level.wav", 1, i -> 800);
        write("ramp.wav", 1, i -> i);
        write("stereo.wav", 2, i -> i % 2 == 0 ? 1000 : -2000);
        speakers = new Loopback(folder);
        audio = speakers.audio;
    }

    @AfterEach
    void close() {
        speakers.close();
    }

    @Test
    void anEffectComesOutSampleForSampleAndThenEnds() {
        int id = audio.playEffect("ramp.wav");

        short[] mixed = speakers.mix(SECOND);
        for (int i = 0; i < mixed.length; i++) {
            assertThat(mixed[i]).isEqualTo((short) (i / 2));
        }
        speakers.mix(SECOND);
        assertThat(speakers.settled()).containsExactly(0, 0);
        assertThat(audio.isEffectPlaying(id)).isFalse();
    }

    @Test
    void effectsAndMusicAddUpEachAtItsOwnVolume() {
        audio.playEffect("level.wav", false, 1, 0, 0.5f);
        audio.playBackgroundMusic("stereo.wav");
        assertThat(speakers.settled()).containsExactly(1400, -1600);

        audio.setEffectsVolume(0.5f);
        assertThat(speakers.settled()).containsExactly(1200, -1800);
        audio.setBackgroundMusicVolume(0.25f);
        assertThat(speakers.settled()).containsExactly(450, -300);
        audio.playEffect("level.wav");
        assertThat(speakers.settled()).containsExactly(850, 100);
    }

    @ParameterizedTest
    @CsvSource({
        "level.wav, -1, 800, 0",
        "level.wav, 0.5, 400, 800",
        "stereo.wav, 1, 0, -2000",
        "stereo.wav, -0.25, 1000, -1500"
    })
    void panTurnsTheOtherSpeakerDown(String name, float pan, int left, int right) {
        audio.playEffect(name, false, 1, pan, 1);

        assertThat(speakers.settled()).containsExactly(left, right);
    }

    @Test
    void twiceThePitchRunsThroughTheSoundTwiceAsFast() {
        audio.playEffect("ramp.wav", false, 2);

        assertThat((int) speakers.mix(1001)[2000]).isCloseTo(2000, within(2));
    }

    @Test
    void aLoopStartsOverAtOnceUntilItIsStopped() {
        int id = audio.playEffect("ramp.wav", true);

        short[] mixed = speakers.mix(SECOND + 2);
        assertThat(Arrays.copyOfRange(mixed, 2 * SECOND - 2, mixed.length)).containsExactly(7999, 7999, 0, 0, 1, 1);
        audio.stopEffect(id);
        speakers.mix(SECOND);
        assertThat(speakers.settled()).containsExactly(0, 0);
    }

    @Test
    void theBackgroundIsSilentAndSoundGoesOnFromWhereItWas() {
        audio.playEffect("ramp.wav", false, 1, -1);
        audio.playBackgroundMusic("ramp.wav");
        audio.pauseEffect(audio.playEffect("level.wav"));
        speakers.mix(1000);

        speakers.mixer.setInBackground(true);
        speakers.mix(SECOND);
        assertThat(speakers.settled()).containsExactly(0, 0);
        speakers.mixer.setInBackground(false);

        assertThat(speakers.settled()).containsExactly(2 * 1199, 1199);
    }

    @Test
    void noMoreEffectsSoundThanTheLimit() {
        for (int i = 0; i < 300; i++) {
            audio.playEffect("level.wav", true);
        }

        speakers.mix(SECOND);
        assertThat(speakers.settled()).containsOnly(800 * SimpleAudioEngine.MAX_EFFECTS);
    }

    @Test
    void twoGamesOnOneThreadDoNotHearEachOther() {
        try (Loopback other = new Loopback(folder)) {
            audio.playEffect("level.wav");
            other.audio.playEffect("stereo.wav");
            audio.setEffectsVolume(0.5f);

            assertThat(other.settled()).containsExactly(1000, -2000);
        }
        assertThat(speakers.settled()).containsExactly(400, 400);
    }

    @Test
    void theDeviceIsOpenedForTheFirstSoundAndAgainAfterEnd() {
        audio.preloadEffect("level.wav");
        audio.preloadBackgroundMusic("ramp.wav");
        audio.setEffectsVolume(0.5f);
        assertThat(speakers.timesOpened).isZero();

        audio.playEffect("level.wav");
        audio.playBackgroundMusic("ramp.wav");
        audio.end();
        audio.playEffect("level.wav");

        assertThat(speakers.timesOpened).isEqualTo(2);
        assertThat(speakers.settled()).containsExactly(400, 400);
    }

    private void write(String name, int channels, IntUnaryOperator sample) throws IOException {
        short[] samples = new short[SECOND * channels];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) sample.applyAsInt(i);
        }
        Files.write(folder.resolve(name), Sounds.wav(SECOND, channels, samples));
    }
}
