package dev.copra.samples.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640)
class AudioSceneTest {
    @Test
    void aTappedBarChimesOverMusicThatCanBePaused(TestGame game) {
        game.show(AudioSceneFactory.create());
        game.tap(game.findAll(AudioScene.Bar.class).get(2));
        game.press(Key.M);

        assertThat(game.playedSounds()).containsExactly("gallery/audio/loop.wav", "gallery/audio/chime.wav");
        assertThat(SimpleAudioEngine.getInstance().isBackgroundMusicPlaying()).isFalse();
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery/audio.png"), 8, 20);
    }
}
