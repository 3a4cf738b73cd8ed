package dev.copra.samples.shooter;

import static dev.copra.samples.shooter.Playing.loseEveryLife;
import static dev.copra.samples.shooter.Playing.placeRock;
import static dev.copra.samples.shooter.Playing.shootASmallRock;
import static dev.copra.samples.shooter.Playing.startInEmptySky;
import static dev.copra.samples.shooter.Playing.type;

import dev.copra.annotations.Key;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** After changing the game's looks, run these with {@code -Dcopra.updateScreenshots=true} and look at the files. */
@CopraTest(value = Shooter.class, seed = 1, width = 480, height = 320)
class PictureTest {
    @Test
    void title(TestGame game) {
        assertLooksLike("title", game);
    }

    @Test
    void playAndItsPause(TestGame game) {
        startInEmptySky(game);
        placeRock(game, Rock.Kind.MEDIUM, 220);
        placeRock(game, Rock.Kind.LARGE, 400).setPositionX(200);
        game.press(Key.SPACE);
        game.press(Key.RIGHT);
        game.advance(0.45);
        assertLooksLike("play", game);

        type(game, Key.ESCAPE);
        game.advance(1);
        assertLooksLike("paused", game);
    }

    @Test
    void gameOver(TestGame game) {
        startInEmptySky(game);
        shootASmallRock(game);
        loseEveryLife(game);
        type(game, Key.DOWN);
        assertLooksLike("game-over", game);
    }

    private static void assertLooksLike(String name, TestGame game) {
        // Drivers filter turned and shrunken sprites a little differently.
        game.screenshot().assertMatches(Path.of("src/test/screenshots", name + ".png"), 8, 20);
    }
}
