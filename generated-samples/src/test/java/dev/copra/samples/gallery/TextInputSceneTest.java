package dev.copra.samples.gallery;

import dev.copra.annotations.Key;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640)
class TextInputSceneTest {
    @Test
    void aFilledFormShowsASelectionAndThenWhatIsBeingComposed(TestGame game) {
        game.show(new TextInputScene());
        game.tap(game.find("Name"));
        game.type("Étoile");
        game.hit(Key.ENTER);
        game.type("open sesame");
        game.hit(Key.ENTER);
        game.type("Onwards and upwards, past the moon and the stars");
        game.hit(Key.LEFT_CONTROL, Key.LEFT_SHIFT, Key.LEFT);
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery/text-input.png"), 12, 40);

        game.compose("xing xing");
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery/text-input-composing.png"), 12, 40);
    }
}
