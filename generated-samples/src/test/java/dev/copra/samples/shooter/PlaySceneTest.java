package dev.copra.samples.shooter;

import static dev.copra.samples.shooter.Playing.click;
import static dev.copra.samples.shooter.Playing.loseEveryLife;
import static dev.copra.samples.shooter.Playing.shootASmallRock;
import static dev.copra.samples.shooter.Playing.startInEmptySky;
import static dev.copra.samples.shooter.Playing.text;
import static dev.copra.samples.shooter.Playing.type;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.annotations.Key;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadButton;
import dev.copra.scene.Node;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Finger;
import dev.copra.testing.Gamepad;
import dev.copra.testing.TestGame;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest(Shooter.class)
class PlaySceneTest {
    @BeforeEach
    void start(TestGame game) {
        startInEmptySky(game);
    }

    @Test
    void aPauseHoldsTheWorldAndIgnoresTheControls(TestGame game) {
        game.press(Key.SPACE);
        type(game, Key.ESCAPE);
        List<Vec2> paused = positions(game);

        game.press(Key.LEFT);
        game.touch(100, 100);
        game.advance(20);
        assertThat(text(game, "title")).isEqualTo("Paused");
        assertThat(positions(game)).isEqualTo(paused);
    }

    @Test
    void theButtonsPauseAndResume(TestGame game) {
        type(game, Key.SPACE);
        click(game, "pause");
        Bullet bullet = game.findAll(Bullet.class).get(0);
        float height = bullet.getPositionY();

        click(game, "Resume");
        assertThat(game.findAll(Dialog.class)).isEmpty();
        assertThat(bullet.getPositionY()).isCloseTo(height + 820f / 60, within(0.1f));
    }

    @Test
    void startOnAGamepadTogglesThePause(TestGame game) {
        Gamepad gamepad = game.connectGamepad(0);
        gamepad.press(GamepadButton.START).release(GamepadButton.START);
        assertThat(text(game, "title")).isEqualTo("Paused");
        gamepad.press(GamepadButton.START);
        assertThat(game.findAll(Dialog.class)).isEmpty();
    }

    @Test
    void unpluggingAGamepadPauses(TestGame game) {
        game.connectGamepad(0).disconnect();
        assertThat(text(game, "title")).isEqualTo("Paused");
    }

    @Test
    void theGameComesBackFromTheBackgroundPausedOnce(TestGame game) {
        for (int trip = 0; trip < 2; trip++) {
            game.background();
            game.foreground();
        }
        assertThat(text(game, "title")).isEqualTo("Paused");
        type(game, Key.P);
        assertThat(game.findAll(Dialog.class)).isEmpty();
    }

    @Test
    void aFingerThatLiftsDuringAPauseNoLongerFires(TestGame game) {
        Finger finger = game.touch(480, 60);
        type(game, Key.ESCAPE);
        finger.lift();
        type(game, Key.ESCAPE);
        game.advance(1);
        assertThat(game.findAll(Bullet.class)).isEmpty();
    }

    @Test
    void theLastLifeEndsTheGameWhichCanBePlayedAgain(TestGame game) {
        shootASmallRock(game);
        loseEveryLife(game);
        type(game, Key.ESCAPE);
        assertThat(text(game, "title")).isEqualTo("Game over");
        assertThat(text(game, "detail")).isEqualTo("New best: 50");

        click(game, "Play again");
        assertThat(text(game, "score")).isEqualTo("0");
        assertThat(text(game, "best")).isEqualTo("Best 50");
        assertThat(game.find("lives").getChildren()).hasSize(3);
    }

    @Test
    void aLowerScoreLeavesTheBestAlone(TestGame game) {
        game.director().getService(HighScore.class).offer(900);
        shootASmallRock(game);
        loseEveryLife(game);
        assertThat(text(game, "detail")).isEqualTo("Score 50");

        click(game, "Menu");
        assertThat(text(game, "best")).isEqualTo("Best 900");
    }

    @Test
    void theBestScoreSurvivesQuittingInMidGame(TestGame game) {
        shootASmallRock(game);
        game.restart();
        assertThat(text(game, "best")).isEqualTo("Best 50");
    }

    private static List<Vec2> positions(TestGame game) {
        return game.findAll(Node.class).stream().map(Node::getPosition).toList();
    }
}
