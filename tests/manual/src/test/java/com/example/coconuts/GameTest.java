package com.example.coconuts;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.copra.annotations.Key;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest(value = Game.class, seed = 1)
class GameTest {
    @Test
    void theArrowsMoveTheBasketAsFarAsTheEdge(TestGame game) {
        game.press(Key.LEFT);
        game.advance(1);

        assertEquals(80, game.find(Basket.class).getPositionX());
    }

    @Test
    void aCaughtCoconutScores(TestGame game) {
        catchOne(game);

        assertEquals("Caught: 1", game.find(Score.class).getString());
        assertEquals(List.of(Res.Sounds.JUMP_WAV), game.playedSounds());
    }

    @Test
    void theBestScoreOutlivesTheGame(TestGame game) {
        catchOne(game);
        assertEquals("Caught: 1. Best: 1.", lose(game));

        game.restart();
        assertEquals("Caught: 0. Best: 1.", lose(game));
    }

    private static void catchOne(TestGame game) {
        game.advance(1.5);
        game.tap(game.find(Coconut.class).getPositionX(), 100);
        game.advance(2.2);
    }

    private static String lose(TestGame game) {
        game.find(Basket.class).removeFromParent();
        game.advanceUntil(() -> !game.findAll(GameOver.class).isEmpty(), 10);
        return game.find(Label.class, "result").getString();
    }
}
