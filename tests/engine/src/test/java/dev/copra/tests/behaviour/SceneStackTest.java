package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.action.MoveBy;
import dev.copra.app.Director;
import dev.copra.scene.Scene;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneStackTest extends OnEmptyScene {
    @Test
    void replacementWaitsForTheFrameAndIsDrawnBeforeItsFirstUpdate() {
        Scene a = game.show(new ProbeScene("a"));
        Scene b = ProbeSceneFactory.create("b");
        b.scheduleUpdate(dt -> journal.note("b update"));
        director.replaceScene(b);
        journal.expect("a enter");
        assertThat(director.getRunningScene()).isSameAs(a);
        step(1);
        journal.expect("a exit", "a cleanup", "b enter");
        step(1);
        journal.expect("b update");
    }

    @Test
    void coveredSceneIsFrozenAndGoesOnAfterAPop() {
        Scene a = game.show(new ProbeScene("a"));
        a.runAction(new MoveBy(1, 64, 0));
        step(4);
        push("b");
        step(10);
        director.popScene();
        step(5);
        journal.expect("a enter", "a exit", "b enter", "b exit", "b cleanup", "a enter");
        assertNear(a.getPosition(), 8, 0);
    }

    @Test
    void poppingSeveralCleansUpThoseBetweenAtOnceAndEntersOnlyTheLast() {
        game.show(new ProbeScene("root"));
        List.of("two", "three", "four").forEach(this::push);
        journal.take();

        director.popToRootScene();
        journal.expect("three cleanup", "two cleanup");
        step(1);
        journal.expect("four exit", "four cleanup", "root enter");
        director.popToRootScene();
        step(1);
        journal.expect();
    }

    @Test
    void ofTwoQuickTapsThatReplaceTheSceneOnlyTheLastEnters() {
        Button button = add(new Button("button", 0, 0));
        Iterator<String> names = List.of("skipped", "last").iterator();
        button.onTap = () -> director.replaceScene(new ProbeScene(names.next()));
        game.tap(button);
        game.tap(button);
        step(1);
        journal.expect("button tapped", "button tapped", "skipped cleanup", "last enter");
        assertThat(director.getSceneStackSize()).isEqualTo(1);
    }

    @Test
    void changeThatIsTakenBackBeforeTheSwitchLeavesTheSceneAlone() {
        game.show(new ProbeScene("a"));
        director.getEventDispatcher()
                .addCustomEventListener(Director.EVENT_BEFORE_SET_NEXT_SCENE, event -> director.popScene());
        push("b");
        journal.expect("a enter", "b cleanup");
    }

    @Test
    void backgroundAndForegroundReachEverySceneOnTheStack() {
        game.show(new ProbeScene("a"));
        push("b");
        journal.take();
        game.background();
        game.foreground();
        journal.expect("a background", "b background", "a foreground", "b foreground");
    }

    @Test
    void endPurgesEverySceneInTheNextLoopInPlaceOfAFrame() {
        game.show(new ProbeScene("a"));
        push("b");
        director.getRunningScene().scheduleUpdate(dt -> journal.note("update"));
        journal.take();

        director.end();
        journal.expect();
        director.mainLoop();
        journal.expect("b exit", "b cleanup", "a cleanup");
        assertThat(game.hasEnded()).isTrue();
        journal.expect();
    }

    @Test
    void poppingTheLastSceneEndsTheGame() {
        game.show(new ProbeScene("a"));
        director.popScene();
        assertThat(game.hasEnded()).isTrue();
        journal.expect("a enter", "a exit", "a cleanup");
    }

    private void push(String name) {
        director.pushScene(new ProbeScene(name));
        step(1);
    }
}
