package dev.copra.samples.shooter;

import static dev.copra.samples.shooter.Playing.startInEmptySky;
import static dev.copra.samples.shooter.Playing.type;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.annotations.Key;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Finger;
import dev.copra.testing.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest(Shooter.class)
class ControlsTest {
    private Ship ship;

    @BeforeEach
    void start(TestGame game) {
        startInEmptySky(game);
        ship = game.find(Ship.class);
    }

    @ParameterizedTest
    @CsvSource({
        "LEFT, 428, 110", "A, 428, 110", "RIGHT, 532, 110", "D, 532, 110",
        "UP, 480, 162", "W, 480, 162", "DOWN, 480, 58", "S, 480, 58"
    })
    void aKeyFliesTheShipWhileItIsHeld(Key key, float x, float y, TestGame game) {
        game.press(key);
        game.advance(0.1);
        game.release(key);
        game.advance(0.5);
        assertShipAt(x, y);
    }

    @Test
    void flyingDiagonallyIsNoFaster(TestGame game) {
        Vec2 start = ship.getPosition();
        game.press(Key.UP);
        game.press(Key.RIGHT);
        game.advance(0.1);
        assertThat(ship.getPosition().distance(start)).isCloseTo(52, within(0.1f));
    }

    @Test
    void theShipStopsAtTheEdges(TestGame game) {
        game.press(Key.UP);
        game.press(Key.LEFT);
        game.advance(5);
        assertShipAt(40, 600);
    }

    @Test
    void aDragLeadsTheShipAndFiresUntilTheFingerLifts(TestGame game) {
        Finger finger = game.touch(100, 100).moveTo(700, 200);
        game.advance(1.5);
        assertShipAt(700, 250);
        assertThat(game.findAll(Bullet.class)).isNotEmpty();

        finger.lift();
        game.advance(1);
        assertThat(game.findAll(Bullet.class)).isEmpty();
    }

    @Test
    void holdingThePauseButtonIsNoDrag(TestGame game) {
        Vec2 button = game.find("pause").getPosition();
        game.touch(button.x(), button.y());
        game.advance(0.3);
        assertShipAt(480, 110);
        assertThat(game.findAll(Bullet.class)).isEmpty();
    }

    @Test
    void aStickFliesAsFastAsItIsTiltedAndAFires(TestGame game) {
        game.connectGamepad(0).move(GamepadAxis.LEFT_X, 0.5f).press(GamepadButton.A);
        game.advance(0.1);
        assertShipAt(506, 110);
        assertThat(game.findAll(Bullet.class)).hasSize(2);
    }

    @Test
    void aWornStickDoesNotDrift(TestGame game) {
        game.connectGamepad(0).move(GamepadAxis.LEFT_X, 0.1f);
        game.advance(1);
        assertShipAt(480, 110);
    }

    @Test
    void hammeringSpaceFiresNoFasterThanTheGunsReload(TestGame game) {
        type(game, Key.SPACE);
        type(game, Key.SPACE);
        assertThat(game.findAll(Bullet.class)).hasSize(2);
    }

    private void assertShipAt(float x, float y) {
        assertThat(ship.getPositionX()).isCloseTo(x, within(0.1f));
        assertThat(ship.getPositionY()).isCloseTo(y, within(0.1f));
    }
}
