package dev.copra.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.internal.GameDriver;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class TimeTest {
    private final List<Float> steps = new ArrayList<>();
    private final TestGame game;
    private final Scene scene = new Scene();

    TimeTest(TestGame game) {
        this.game = game;
    }

    @BeforeEach
    void showScene() {
        scene.scheduleUpdate(steps::add);
        game.show(scene);
    }

    @Test
    void stepsAreAsLongAsTheIntervalOrAsAsked() {
        game.step();
        game.step(2, 0.1);
        assertThat(steps).containsExactly(1 / 60f, 0.1f, 0.1f);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.001, 1", "0.105, 6", "1, 60", "60, 3600"})
    void advanceLetsExactlyThatTimePass(double seconds, int frames) {
        game.advance(seconds);
        assertThat(steps).hasSize(frames);
        assertThat(steps.stream().mapToDouble(dt -> dt).sum()).isCloseTo(seconds, within(seconds * 1e-7));
    }

    @Test
    void advanceUntilStopsAtTheFirstFrameThatMeetsTheCondition() {
        assertThat(game.advanceUntil(steps::isEmpty, 1)).isZero();
        assertThat(game.advanceUntil(() -> steps.size() >= 30, 1)).isCloseTo(0.5, within(1e-6));
        assertThat(steps).hasSize(30);
    }

    @Test
    void advanceUntilFailsWhenTimeRunsOutOrTheGameEnds() {
        assertThatThrownBy(() -> game.advanceUntil(() -> false, 2))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("within 2.0 seconds");
        assertThat(steps.stream().mapToDouble(dt -> dt).sum()).isCloseTo(2, within(1e-5));

        scene.scheduleOnce(dt -> game.director().end(), 1);
        assertThatThrownBy(() -> game.advanceUntil(() -> false, 2)).hasMessageContaining("The game ended after 1.0");
    }

    @Test
    void inTheBackgroundOnlyPostedWorkRuns() {
        game.background();
        Director director = game.director();
        CompletableFuture.runAsync(() -> director.runOnGameThread(() -> steps.add(-1f)))
                .join();
        game.advance(600);
        game.foreground();
        game.step(2, 0.5);
        assertThat(steps).containsExactly(-1f, 0f, 0.5f);
    }

    @Test
    void timeCannotGoBack() {
        assertThatThrownBy(() -> game.step(-1)).hasMessageContaining("-1");
        assertThatThrownBy(() -> game.step(1, -0.5)).hasMessageContaining("-0.5");
        assertThatThrownBy(() -> game.advance(Double.NaN)).hasMessageContaining("NaN");
    }

    @Test
    void steppingNeedsNoGl() {
        scene.addChild(new Sprite("art/red.png"));
        game.step(3);
        assertThat(GameDriver.current().graphics().isStarted()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void steppingAllocatesNothing(boolean drawing) {
        scene.unscheduleUpdate();
        Sprite sprite = new Sprite("art/red.png");
        sprite.scheduleUpdate(dt -> sprite.setRotation(sprite.getRotation() + 1));
        scene.addChild(sprite);
        game.resize(48, 32);
        if (drawing) {
            game.screenshot();
        }
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The JVM allocates now and then on its own account, as when it loads a class.
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.step();
            game.step(50);
            game.step(50, 0.1);
            game.advance(1);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
