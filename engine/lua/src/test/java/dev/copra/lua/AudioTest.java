package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AudioTest extends LuaTest {
    @BeforeEach
    void writeSounds() throws IOException {
        writeSound("shot.wav");
        writeSound("tune.wav");
    }

    @Test
    void anEffectPlaysByItsFullPathUntilItIsStopped() {
        run("""
            require "AudioEngine"
            engine = SimpleAudioEngine:sharedEngine()
            AudioEngine.stopEffect(nil)
            local path = CCFileUtils:sharedFileUtils():fullPathForFilename("shot.wav")
            AudioEngine.preloadEffect(path)
            id = AudioEngine.playEffect(path, true)
            """);
        game.advance(1.5);

        assertThat(game.playedSounds()).singleElement().asString().endsWith("shot.wav");
        assertThat(value("engine:isEffectPlaying(id)")).isEqualTo("true");
        run("engine:stopEffect(id)");
        assertThat(value("engine:isEffectPlaying(id)")).isEqualTo("false");
    }

    @Test
    void musicPlaysPausesAndTakesAVolume() {
        run("""
            local engine = cc.SimpleAudioEngine:getInstance()
            engine:playMusic("tune.wav", true)
            engine:setMusicVolume(0.25)
            print(engine:isMusicPlaying(), AudioEngine.getMusicVolume())
            AudioEngine.pauseMusic()
            print(engine:isBackgroundMusicPlaying())
            """);

        assertThat(printed()).containsExactly("true 0.25", "false");
        assertThat(game.playedSounds()).containsExactly("tune.wav");
    }

    @Test
    void theFrameworksMusicLoopsUnasked() {
        run("require 'cocos.init' audio.playMusic('tune.wav') audio.playSound('shot.wav') audio.setSoundsVolume(0.5)");
        game.advance(1.5);

        assertThat(game.playedSounds()).containsExactly("tune.wav", "shot.wav");
        assertThat(value("audio.isMusicPlaying(), AudioEngine.getEffectsVolume()"))
                .isEqualTo("true 0.5");
    }

    @Test
    void aSoundThatIsMissingOrUnreadableIsReportedOnceAndTheGameGoesOn() {
        write("tune.mid", "MThd");
        run("""
            AudioEngine.preloadMusic("tune.mid")
            AudioEngine.playMusic("tune.mid", true)
            for _ = 1, 3 do AudioEngine.stopEffect(AudioEngine.playEffect("none.wav")) end
            AudioEngine.playEffect("shot.wav")
            """);

        assertThat(game.playedSounds()).containsExactly("shot.wav");
        assertThat(standardError()).containsPattern("game.lua:2: .*tune.mid").containsOnlyOnce("game.lua:3: ");
        assertThat(failureOf("AudioEngine.playEffect({})")).hasMessageContaining("cannot take");
        assertThat(failureOf("AudioEngine.playEffect('shot.wav', {})")).hasMessageContaining("cannot take");
    }
}
