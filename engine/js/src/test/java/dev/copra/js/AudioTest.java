package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AudioTest extends JsTest {
    private static final int RATE = 8000;

    @BeforeEach
    void writeASecondOfSound() throws IOException {
        for (String name : List.of("shot.wav", "tune.wav")) {
            AudioFormat format = new AudioFormat(RATE, 16, 1, true, false);
            AudioInputStream samples = new AudioInputStream(new ByteArrayInputStream(new byte[2 * RATE]), format, RATE);
            AudioSystem.write(
                    samples, AudioFileFormat.Type.WAVE, folder.resolve(name).toFile());
        }
    }

    @Test
    void anEffectPlaysUntilItIsStopped() {
        run("var audio = cc.audioEngine; audio.stopEffect(undefined); var id = audio.playEffect('shot.wav', true);");
        game.advance(1.5);

        assertThat(game.playedSounds()).containsExactly("shot.wav");
        assertThat(value("audio.isEffectPlaying(id)")).isEqualTo("true");
        run("audio.stopEffect(id);");
        assertThat(value("audio.isEffectPlaying(id)")).isEqualTo("false");
    }

    @Test
    void aMissingSoundIsReportedOnceAndTheGameGoesOn() {
        run("for (var i = 0; i < 3; i++) cc.audioEngine.playEffect('gone.wav');");

        assertThat(standardError()).containsOnlyOnce("game.js:1: ").contains("gone.wav");
        assertThat(failureOf("cc.audioEngine.playMusic({})")).hasMessageContaining("cannot take");
    }

    @Test
    void musicPlaysPausesAndTakesAVolume() {
        run("""
            var audio = cc.audioEngine;
            audio.playMusic("tune.wav", true);
            audio.setMusicVolume(0.25);
            note(audio.isMusicPlaying(), audio.getMusicVolume());
            audio.pauseMusic();
            note(audio.isMusicPlaying());
            audio.resumeMusic();
            note(audio.isMusicPlaying());
            audio.stopMusic();
            note(audio.isMusicPlaying());
            """);

        assertThat(notes()).containsExactly("true 0.25", "false", "true", "false");
        assertThat(game.playedSounds()).containsExactly("tune.wav");
    }
}
