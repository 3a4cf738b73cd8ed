package dev.copra.samples.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.annotations.Key;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.particle.ParticleSystem;
import dev.copra.platform.GamepadButton;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

@CopraTest(value = Platformer.class, seed = 1)
class PlaythroughTest {
    private final TestGame game;
    private final Player player;

    PlaythroughTest(TestGame game) {
        this.game = game;
        player = new Player(game);
    }

    @Test
    void keysAloneWinTheGameAndStartAnother() {
        playToTheFlag();
        assertThat(game.playedSounds()).contains("coin.wav", "jump.wav").containsOnlyOnce("win.wav");
        game.advance(2.5);
        assertThat(player.text("summary")).isEqualTo("11 of 20 coins  ·  0 mishaps");
        assertThat(audio().isBackgroundMusicPlaying()).isFalse();

        player.begin();
        assertThat(player.text("coins")).isEqualTo("0 / 20");
        assertThat(audio().isBackgroundMusicPlaying()).isTrue();
    }

    @Test
    void theSeaSendsTheHeroBackToTheStartWithItsCoins() {
        player.begin().leapAt(7.8);
        player.runTo(16);
        game.advanceUntil(() -> !player.hero().isVisible(), 10);
        player.stop();
        assertThat(player.feet()).isLessThan(8);
        assertThat(game.findAll(ParticleSystem.class)).hasSize(1);
        game.advance(1.5);

        assertBackAtTheStart();
        assertThat(player.text("coins")).isEqualTo("2 / 20");
        assertThat(game.findAll(ParticleSystem.class)).isEmpty();
    }

    @Test
    void aCrabHurtsFromTheSide() {
        reachTheFirstCrab();
        game.advanceUntil(() -> !player.hero().isVisible(), 10);
        assertThat(player.feet()).isCloseTo(48, within(0.5f));
        game.advance(1.5);

        assertBackAtTheStart();
        assertThat(game.findAll(Crab.class)).hasSize(3);
    }

    @Test
    void aCrabIsSquashedFromAbove() {
        reachTheFirstCrab();
        Crab crab = game.findAll(Crab.class).stream()
                .min(Comparator.comparing(Crab::getPositionX))
                .orElseThrow();
        game.advanceUntil(() -> crab.getPositionX() > 32 * Player.TILE, 10);
        game.advanceUntil(() -> crab.getPositionX() < player.hero().getPositionX() + 18, 10);
        game.press(Key.SPACE);
        game.step(5);
        game.release(Key.SPACE);
        game.advance(1.5);

        assertThat(game.findAll(Crab.class)).hasSize(2).doesNotContain(crab);
        assertThat(player.hero().isVisible()).isTrue();
        assertThat(player.hero().getPositionX()).isGreaterThan(27 * Player.TILE);
    }

    @Test
    void escapeLeadsBackToTheTitleInSilence() {
        player.begin().type(Key.ESCAPE);
        game.advance(1);

        assertThat(game.director().getRunningScene()).isInstanceOf(TitleScene.class);
        assertThat(audio().isBackgroundMusicPlaying()).isFalse();
    }

    @Test
    void escapeAtTheFlagIsNotOvertakenByTheWinScreen() {
        playToTheFlag();
        game.advance(1.2);
        player.type(Key.ESCAPE);
        game.advance(2);

        assertThat(game.director().getRunningScene()).isInstanceOf(TitleScene.class);
    }

    @Test
    void theMenuAnswersAGamepadAndATap() {
        game.connectGamepad(0).press(GamepadButton.A);
        game.advance(1);
        assertThat(game.director().getRunningScene()).isInstanceOf(PlayScene.class);

        player.type(Key.ESCAPE);
        game.advance(1);
        game.tap(game.find("Quit"));
        game.step();
        assertThat(game.hasEnded()).isTrue();
    }

    @Test
    void theTitleLooksRight() {
        game.advance(0.5);
        assertLooksLike("title");
    }

    @Test
    void playLooksRight() {
        player.begin().leapAt(7.8, 16.5);
        player.runTo(24.3);
        game.press(Key.SPACE);
        game.step(22);
        assertLooksLike("play");
    }

    @Test
    void winningLooksRight() {
        playToTheFlag();
        game.advance(0.5);
        assertLooksLike("goal");
        game.advance(2);
        assertLooksLike("win");
    }

    private void playToTheFlag() {
        player.begin().leapAt(7.8, 16.5, 24.3, 28.6, 38.3, 42.8, 46.8, 51, 55.8, 61.7, 66.3, 70.9);
        game.advanceUntil(() -> game.playedSounds().contains("win.wav"), 10);
        game.release(Key.RIGHT);
    }

    private void reachTheFirstCrab() {
        player.begin().leapAt(7.8, 16.5);
        player.runTo(24.8);
        game.press(Key.SPACE);
        game.step(2);
        game.release(Key.SPACE);
        player.runTo(28.8);
        player.stop();
    }

    private void assertBackAtTheStart() {
        assertThat(game.playedSounds()).containsOnlyOnce("hurt.wav");
        assertThat(player.hero().isVisible()).isTrue();
        assertThat(player.hero().getPositionX()).isCloseTo(56, within(0.5f));
        assertThat(player.feet()).isCloseTo(48, within(0.5f));
    }

    private SimpleAudioEngine audio() {
        return game.director().getService(SimpleAudioEngine.class);
    }

    private void assertLooksLike(String name) {
        game.screenshot().assertMatches(Path.of("src/test/screenshots/platformer", name + ".png"), 8, 500);
    }
}
