package dev.copra.samples.gallery;

import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640)
class PhysicsSceneTest {
    @Test
    void theBallHitsTheCratesAndOutlinesFollowTheNodes(TestGame game) {
        game.show(PhysicsSceneFactory.create());
        game.tap(860, 400);
        game.step(88);

        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery/physics.png"), 8, 200);
    }
}
