package dev.copra.samples.scripted;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.script.ScriptEngineManager;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import dev.copra.ui.MenuItemFont;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest(value = Siege.class, seed = 1, width = 480, height = 320)
class SiegeTest {
    @BeforeEach
    void start(TestGame game) {
        game.step();
    }

    @Test
    void theScriptsRocketFollowsTheFingerAndTheKeys(TestGame game) {
        Rocket rocket = game.find(Rocket.class);
        assertThat(rocket.getSpeed()).isEqualTo(480);

        game.tap(300, 200);
        game.advance(1);
        assertThat(rocket.getPositionX()).isEqualTo(300);

        game.press(Key.RIGHT);
        game.advance(0.5);
        game.release(Key.RIGHT);
        game.advance(0.5);
        assertThat(rocket.getPositionX()).isBetween(530f, 550f);
    }

    @Test
    void javasTimerFiresTheScriptsGunsWhichScore(TestGame game) {
        game.advance(1.4);

        assertThat(game.find(Rocket.class).getShots()).isEqualTo(2);
        assertThat(texts(game)).singleElement().asString().matches("Wave 1   Score [1-9]0");
        assertThat(game.playedSounds()).contains("platformer/coin.wav");
    }

    @Test
    void aClearedWallBringsTheNext(TestGame game) {
        ScriptEngineManager.getInstance()
                .getScriptEngine()
                .executeString("display.getRunningScene().wall:removeAllChildren()");
        game.step();

        assertThat(texts(game)).containsExactly("Wave 2   Score 0");
    }

    @Test
    void aWallThatArrivesEndsTheGameWhichCanBePlayedAgain(TestGame game) {
        game.tap(0, 0);
        game.advance(30);
        int best = game.director().getPreferences().getIntegerForKey("best");
        assertThat(best).isPositive();
        assertThat(texts(game)).contains("Overrun! Your best is " + best + ".");

        game.tap(game.find(MenuItemFont.class));
        game.advance(0.7);

        assertThat(texts(game)).containsExactly("Wave 1   Score 0");
    }

    @Test
    void picture(TestGame game) {
        game.advance(2.2);

        // Drivers filter turned and shrunken sprites a little differently.
        game.screenshot().assertMatches(Path.of("src/test/screenshots/siege.png"), 8, 20);
    }

    private static List<String> texts(TestGame game) {
        return game.findAll(Label.class).stream().map(Label::getString).toList();
    }
}
