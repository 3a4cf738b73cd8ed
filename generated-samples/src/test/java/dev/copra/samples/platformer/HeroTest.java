package dev.copra.samples.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.annotations.Key;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Gamepad;
import dev.copra.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the hero handles. It starts on ground 48 high, whose edge is at column 8, above ground 32 high. */
@CopraTest(Platformer.class)
class HeroTest {
    private final TestGame game;
    private final Player player;

    HeroTest(TestGame game) {
        this.game = game;
        player = new Player(game).begin();
    }

    @Test
    void aHeldJumpClearsThreeTilesAndATapOnlyHops() {
        game.press(Key.SPACE);
        assertThat(player.peakIn(60) - 48).isBetween(50f, 60f);
        game.release(Key.SPACE);

        player.type(Key.SPACE);
        assertThat(player.peakIn(60) - 48).isBetween(8f, 18f);
        assertThat(game.playedSounds()).containsExactly("tune.wav", "jump.wav", "jump.wav");
    }

    @ParameterizedTest
    @CsvSource({"3, true", "8, false"})
    void aJumpJustAfterALedgeStillCounts(int framesLate, boolean jumps) {
        player.runTo(7);
        game.advanceUntil(() -> !player.hero().isStanding(), 10);
        game.step(framesLate);
        game.press(Key.SPACE);
        game.step();

        assertThat(game.playedSounds().contains("jump.wav")).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"58, 2", "95, 1"})
    void aSecondPressCountsOnlyJustBeforeLanding(int height, int jumps) {
        game.press(Key.SPACE);
        game.step(22);
        game.release(Key.SPACE);
        game.advanceUntil(() -> player.feet() < height, 10);
        game.press(Key.SPACE);
        game.step(60);

        assertThat(game.playedSounds()).filteredOn("jump.wav"::equals).hasSize(jumps);
    }

    @Test
    void aPlankIsPassedFromBelowAndItsCoinTaken() {
        player.runTo(11.2);
        player.stop();
        assertThat(player.feet()).isCloseTo(32, within(0.5f));

        game.press(Key.UP);
        game.step(60);

        assertThat(player.feet()).isCloseTo(80, within(0.5f));
        assertThat(player.text("coins")).isEqualTo("1 / 20");
        assertThat(game.findAll(Coin.class)).hasSize(19);
        assertThat(game.playedSounds()).containsOnlyOnce("coin.wav");
    }

    @Test
    void theMapsEdgeIsAWall() {
        game.press(Key.A);
        game.advance(2);

        assertThat(player.hero().getPositionX()).isCloseTo(5, within(0.5f));
        assertThat(player.hero().isFlippedX()).isTrue();
    }

    @Test
    void aGamepadRunsAndJumpsButADriftingStickDoesNothing() {
        Gamepad pad = game.connectGamepad(0);
        pad.move(GamepadAxis.LEFT_X, 0.15f);
        game.advance(0.5);
        assertThat(player.hero().getPositionX()).isCloseTo(56, within(0.01f));

        pad.move(GamepadAxis.LEFT_X, 0.5f);
        pad.press(GamepadButton.A);
        assertThat(player.peakIn(60)).isGreaterThan(98);
        assertThat(player.hero().getPositionX()).isCloseTo(56 + 55, within(3f));
    }
}
