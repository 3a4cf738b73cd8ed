package dev.copra.manual.stars;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(Stars.class)
class BugsTest {
    @Test
    void theShipStaysOnTheScreen(TestGame game) {
        game.replay(Path.of("src/test/replays/bug.replay"), () -> {
            game.findAll(Ship.class).forEach(ship -> assertTrue(ship.getPositionX() >= 0));
        });
    }
}
