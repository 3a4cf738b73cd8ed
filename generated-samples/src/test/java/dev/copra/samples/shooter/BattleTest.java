package dev.copra.samples.shooter;

import static dev.copra.samples.shooter.Playing.placeRock;
import static dev.copra.samples.shooter.Playing.startInEmptySky;
import static dev.copra.samples.shooter.Playing.text;
import static dev.copra.samples.shooter.Playing.type;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.scene.Node;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest(Shooter.class)
class BattleTest {
    @BeforeEach
    void start(TestGame game) {
        startInEmptySky(game);
    }

    @Test
    void aShotRockScoresAndItsSparksDieAway(TestGame game) {
        int nodes = game.findAll(Node.class).size();
        placeRock(game, Rock.Kind.SMALL, 200);
        type(game, Key.SPACE);
        game.advance(0.25);
        assertThat(text(game, "score")).isEqualTo("50");
        assertThat(game.findAll(Node.class)).hasSizeGreaterThan(nodes + 20);

        game.advance(1);
        assertThat(game.findAll(Node.class)).hasSize(nodes);
    }

    @Test
    void aLargeRockTakesTwoVolleysAndBreaksInTwo(TestGame game) {
        placeRock(game, Rock.Kind.LARGE, 200);
        type(game, Key.SPACE);
        game.advance(0.5);
        assertThat(game.findAll(Rock.class)).extracting(Rock::kind).containsExactly(Rock.Kind.LARGE);

        type(game, Key.SPACE);
        game.advance(0.5);
        assertThat(game.findAll(Rock.class)).extracting(Rock::kind).containsExactly(Rock.Kind.MEDIUM, Rock.Kind.MEDIUM);
        assertThat(text(game, "score")).isEqualTo("20");
    }

    @Test
    void tenSecondsOfFireReuseAFewBullets(TestGame game) {
        Set<Bullet> seen = new HashSet<>();
        game.press(Key.SPACE);
        for (int frame = 0; frame < 600; frame++) {
            game.step();
            seen.addAll(game.findAll(Bullet.class));
        }
        assertThat(game.findAll(Bullet.class)).isNotEmpty();
        assertThat(seen).hasSizeLessThanOrEqualTo(10);
    }

    @Test
    void aCrashCostsALifeAndShieldsTheShipForAWhile(TestGame game) {
        placeRock(game, Rock.Kind.SMALL, 0);
        placeRock(game, Rock.Kind.SMALL, 0);
        game.advance(1.9);
        assertThat(game.find("lives").getChildren()).hasSize(2);

        game.advance(0.3);
        assertThat(game.find("lives").getChildren()).hasSize(1);
    }

    @Test
    void theNextWaveIsAnnouncedAndAddsAGun(TestGame game) {
        game.advance(15.1);
        type(game, Key.SPACE);
        assertThat(text(game, "banner")).isEqualTo("Wave 2");
        assertThat(game.findAll(Bullet.class)).hasSize(3);
    }

    @Test
    void hidingInACornerLosesTheGame(TestGame game) {
        game.show(PlaySceneFactory.create());
        game.press(Key.LEFT);
        game.advance(40);
        assertThat(text(game, "title")).isEqualTo("Game over");
    }

    @Test
    void theAutopilotScoresAndSurvivesTheFirstWave(TestGame game) {
        game.show(PlaySceneFactory.createWithAutopilot());
        game.advance(15);
        assertThat(text(game, "score")).asInt().isGreaterThan(1000);
        assertThat(game.findAll(Ship.class)).hasSize(1);
    }
}
