package ${package};

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.copra.annotations.Key;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import org.junit.jupiter.api.Test;

@CopraTest(Game.class)
class GameTest {
    @Test
    void aTapLiftsTheCoconut(TestGame game) {
        Coconut coconut = game.find(Coconut.class);
        float rest = coconut.getPositionY();

        game.tap(coconut);
        game.advance(0.5);

        assertTrue(coconut.getPositionY() > rest + 100);
    }

    @Test
    void landingEndsTheRunButKeepsTheBest(TestGame game) {
        game.hit(Key.SPACE);
        game.advance(1);
        game.hit(Key.SPACE);
        game.advance(3);
        game.hit(Key.SPACE);

        assertEquals("1 in a row, best 2", game.find(Label.class).getString());
    }
}
