package dev.copra.manual.stars;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.copra.math.Color4B;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import java.nio.file.Path;

/** The examples that are compiled, but have no game to run against. */
final class TestingExamples {
    void photograph(TestGame game) {
        Screenshot shot = game.screenshot();
        assertEquals(Color4B.RED, shot.colorAt(240, 160)); // a point of the design
        assertEquals(Color4B.BLACK, shot.pixel(0, 0)); // a pixel, from the top left
        shot.save(Path.of("target/menu.png"));
        shot.assertMatches(Path.of("src/test/screenshots/menu.png"));
    }

    void open() {
        try (TestGame game = TestGame.open(Stars.class)) {
            game.advance(1);
        }
        try (TestGame game = TestGame.builder()
                .delegate(StarsLauncher::new)
                .seed(7)
                .size(800, 600)
                .open()) {
            game.advance(1);
        }
    }
}
