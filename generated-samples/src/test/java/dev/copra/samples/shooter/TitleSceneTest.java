package dev.copra.samples.shooter;

import static dev.copra.samples.shooter.Playing.click;
import static dev.copra.samples.shooter.Playing.text;
import static dev.copra.samples.shooter.Playing.type;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.app.Director;
import dev.copra.platform.GamepadButton;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import org.junit.jupiter.api.Test;

@CopraTest(Shooter.class)
class TitleSceneTest {
    @Test
    void aTapOnPlayStartsAGame(TestGame game) {
        click(game, "Play");
        assertThat(game.director().getRunningScene()).isInstanceOf(PlayScene.class);
    }

    @Test
    void enterChoosesPlay(TestGame game) {
        type(game, Key.ENTER);
        assertThat(game.director().getRunningScene()).isInstanceOf(PlayScene.class);
    }

    @Test
    void anArrowMovesTheSelectionToQuit(TestGame game) {
        type(game, Key.DOWN);
        type(game, Key.ENTER);
        assertThat(game.hasEnded()).isTrue();
    }

    @Test
    void aGamepadMovesTheSelectionAndChooses(TestGame game) {
        game.connectGamepad(0).press(GamepadButton.DPAD_DOWN).press(GamepadButton.A);
        game.step();
        assertThat(game.hasEnded()).isTrue();
    }

    @Test
    void showsTheBestScoreOfItsService(TestGame game) {
        game.provide(HighScore.class, new HighScore(Director.getInstance().getPreferences()) {
            @Override
            int get() {
                return 4200;
            }
        });
        assertThat(text(game, "best")).isEqualTo("Best 4200");
    }
}
