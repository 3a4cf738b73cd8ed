package dev.copra.samples.scripted;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.script.ScriptEngineManager;
import dev.copra.script.ScriptLanguage;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import dev.copra.ui.MenuItemFont;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest(value = Sweeper.class, seed = 1, width = 480, height = 320)
class SweeperTest {
    @BeforeEach
    void load(TestGame game) {
        game.step(12);
    }

    @Test
    void theScriptsRocketFollowsTheFingerAndTheKeys(TestGame game) {
        Rocket rocket = game.find(Rocket.class);
        assertThat(rocket.getSpeed()).isEqualTo(420);

        game.tap(300, 200);
        game.advance(1);
        assertThat(rocket.getPositionX()).isEqualTo(300);

        game.press(Key.RIGHT);
        game.advance(0.5);
        game.release(Key.RIGHT);
        game.advance(0.5);
        assertThat(rocket.getPositionX()).isBetween(500f, 520f);
    }

    @Test
    void aRockAboveTheRocketIsShotAndScores(TestGame game) {
        addRock(480);
        game.advance(1.5);

        assertThat(game.find(Rocket.class).getShots()).isPositive();
        assertThat(texts(game)).containsExactly("1");
        assertThat(game.playedSounds()).containsExactly("platformer/coin.wav");
    }

    @Test
    void threeRocksThatPassEndTheGameWhichCanBePlayedAgain(TestGame game) {
        addRock(480);
        List.of(40, 60, 920).forEach(SweeperTest::addRock);
        game.advance(7.5);
        assertThat(texts(game)).anyMatch(text -> text.matches("You swept ([1-9])\\. Your best is \\1\\."));

        game.tap(game.find(MenuItemFont.class));
        game.advance(1);

        assertThat(texts(game)).containsExactly("0");
    }

    @Test
    void picture(TestGame game) {
        game.advance(3);
        addRock(480);
        game.advance(0.95);

        // Drivers filter turned and shrunken sprites a little differently.
        game.screenshot().assertMatches(Path.of("src/test/screenshots/sweeper.png"), 8, 20);
    }

    private static void addRock(int x) {
        ScriptEngineManager.getInstance()
                .getScriptEngine(ScriptLanguage.JAVASCRIPT)
                .executeString("cc.director.getRunningScene().addRock(" + x + ")");
    }

    private static List<String> texts(TestGame game) {
        return game.findAll(Label.class).stream().map(Label::getString).toList();
    }
}
