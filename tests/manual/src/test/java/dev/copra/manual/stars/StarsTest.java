package dev.copra.manual.stars;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.copra.annotations.Key;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import org.junit.jupiter.api.Test;

@CopraTest(Stars.class)
class StarsTest {
    @Test
    void playStartsTheGame(TestGame game) {
        game.tap(game.find("play"));
        game.step(); // a new scene takes over in the next frame
        game.press(Key.RIGHT);
        game.advance(0.5);
        assertTrue(game.find(Ship.class).getPositionX() > 240);
    }
}
