package dev.copra.manual.topics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.asset.FileUtils;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class AudioExamplesTest {
    @BeforeEach
    void show(TestGame game) {
        game.director().getService(FileUtils.class).setFilenameLookupDictionary(Map.of("tune.ogg", "jump.wav"));
        Scene scene = new Scene();
        scene.addChild(new AudioExamples());
        game.show(scene);
    }

    @Test
    void jumpingIsHeard(TestGame game) {
        game.press(Key.SPACE);
        assertThat(game.playedSounds()).endsWith("jump.wav");
    }
}
