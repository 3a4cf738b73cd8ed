package com.example.coconuts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(value = Game.class, seed = 1)
class FinishedGameTest {
    @Test
    void theTutorialShowsTheGame(TestGame game) {
        game.advance(1.5);
        game.tap(game.find(Coconut.class).getPositionX(), 100);
        game.advance(2.7);

        game.screenshot().assertMatches(Path.of("../../docs/images/tutorial.png"), 8, 20);
    }

    @Test
    void enterPlaysAgain(TestGame game) {
        game.show(new GameOver(4));

        game.hit(Key.ENTER);
        game.advance(1);

        assertThat(game.find(Lives.class).getString()).isEqualTo("Lives: 3");
    }
}
