package dev.copra.tests.transitions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.app.Director;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.scene.LayerColor;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.transition.TransitionCrossFade;
import dev.copra.transition.TransitionFade;
import dev.copra.transition.TransitionMoveInT;
import dev.copra.transition.TransitionRotoZoom;
import dev.copra.transition.TransitionShrinkGrow;
import dev.copra.transition.TransitionSlideInL;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class TransitionLifeTest {
    private final TestGame game;
    private final Director director;
    private final List<String> log = new ArrayList<>();
    private final Probe a = new Probe("a", Color4B.RED, log);
    private final Probe b = new Probe("b", Color4B.BLUE, log);

    TransitionLifeTest(TestGame game) {
        this.game = game;
        director = game.director();
        game.show(a);
        log.clear();
    }

    @Test
    void aReplaceRunsBothScenesAndCompletesAFrameAfterItsTimeIsUp() {
        director.replaceScene(new TransitionFade(0.4f, b));
        game.step(28, 1 / 64.0);
        assertThat(log).containsExactly("a leaving", "b enter");
        assertThat(director.getRunningScene()).isInstanceOf(TransitionFade.class);
        assertThat(List.of(a.isRunning(), b.isRunning())).containsOnly(true);

        game.step(1, 1 / 64.0);
        assertThat(log).containsExactly("a leaving", "b enter", "a exit", "b entered", "a cleanup");
        assertThat(director.getRunningScene()).isSameAs(b);
        assertThat(List.of(a.isVisible(), b.isVisible())).containsOnly(true);
    }

    @Test
    void aPushKeepsTheCoveredSceneAndAPopBringsItBackAsItWas() {
        a.setPosition(3, 4);
        director.pushScene(new TransitionShrinkGrow(0.2f, b));
        game.advance(0.5);
        director.popScene(below -> new TransitionRotoZoom(0.2f, below));
        game.advance(0.5);

        assertThat(log)
                .containsExactly(
                        "a leaving",
                        "b enter",
                        "a exit",
                        "b entered",
                        "b leaving",
                        "a enter",
                        "b exit",
                        "a entered",
                        "b cleanup");
        assertThat(a.getNodeToParentTransform().apply(new Vec2(10, 10))).isEqualTo(new Vec2(13, 14));
        assertThat(game.screenshot().colorAt(100, 100)).isEqualTo(Color4B.RED);
    }

    @Test
    void inputIsHeldOffButTheGamesOwnEventsAreNot() {
        director.replaceScene(new TransitionSlideInL(0.4f, b));
        game.step(5);
        log.clear();
        game.tap(100, 100);
        game.press(Key.A);
        director.getEventDispatcher().dispatchCustomEvent("news");
        assertThat(log).containsExactlyInAnyOrder("a news", "b news");
        assertThat(game.find(LayerColor.class).getParent()).isSameAs(b);

        game.advance(1);
        game.tap(100, 100);
        assertThat(log).endsWith("b tap");
    }

    @Test
    void aReplaceHalfwayThroughAFadeLeavesNoSceneHanging() {
        director.replaceScene(new TransitionFade(1, b));
        game.advance(0.5);
        Probe c = new Probe("c", Color4B.GREEN, log);
        director.replaceScene(c);
        game.step();
        game.tap(100, 100);

        assertThat(log)
                .containsExactly(
                        "a leaving",
                        "b enter",
                        "a exit",
                        "b entered",
                        "a cleanup",
                        "b leaving",
                        "b exit",
                        "b cleanup",
                        "c enter",
                        "c entered",
                        "c tap");
        assertThat(game.screenshot().colorAt(100, 100)).isEqualTo(Color4B.GREEN);
    }

    @Test
    void closingInTheMiddleExitsAndCleansUpBothOnce() {
        director.replaceScene(new TransitionCrossFade(1, b));
        game.advance(0.5);
        game.screenshot();
        log.clear();
        game.close();

        assertThat(log).containsExactly("a exit", "b exit", "a cleanup", "b cleanup");
    }

    @Test
    void neitherAPauseNorTheTimeScaleHoldsATransition() {
        director.pause();
        director.getScheduler().setTimeScale(0);
        director.replaceScene(new TransitionFade(0.5f, b));
        game.advance(2);

        assertThat(director.getRunningScene()).isSameAs(b);
    }

    @Test
    void theFirstSceneCanArriveThroughATransition() {
        game.restart();
        Probe first = new Probe("first", Color4B.RED, log);
        log.clear();
        game.director().runWithScene(new TransitionMoveInT(0.1f, first));
        game.advance(0.3);

        assertThat(log).containsExactly("first enter", "first entered");
    }
}
