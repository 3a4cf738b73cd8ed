package dev.copra.samples.gallery;

import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640)
class MotionScenesTest {
    @Test
    void actions(TestGame game) {
        game.show(new ActionsScene());
        game.advance(0.6);

        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery/actions.png"), 8, 100);
    }

    @Test
    void theThirdTransitionIsARadialWipe(TestGame game) {
        game.show(new TransitionsScene());
        for (double seconds : new double[] {1, 1, 0.35}) {
            game.tap(480, 200);
            game.advance(seconds);
        }

        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery/transitions.png"), 8, 100);
    }
}
