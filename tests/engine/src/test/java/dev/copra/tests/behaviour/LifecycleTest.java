package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.action.MoveBy;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifecycleTest extends OnEmptyScene {
    @Test
    void parentComesBeforeItsChildrenAtEveryMoment() {
        Probe parent = ProbeFactory.create("p");
        parent.addChild(new Probe("c"));
        journal.expect();

        add(parent);
        journal.expect("p ready", "p enter", "c ready", "c enter", "p entered", "c entered");
        parent.removeFromParent();
        journal.expect("p leaving", "c leaving", "p exit", "c exit", "p cleanup", "c cleanup");
        add(parent);
        journal.expect("p enter", "c enter", "p entered", "c entered");
    }

    @Test
    void removalFromAParentThatIsNotRunningOnlyCleansUp() {
        Node holder = new Node();
        holder.addChild(new Probe("a"));
        holder.removeAllChildren();
        journal.expect("a cleanup");
    }

    @Test
    void nodeRunsInItsEnterHookAndStillHasItsParentAtCleanup() {
        Node node = new Node();
        node.setOnEnterCallback(() -> journal.note("running " + node.isRunning()));
        node.setOnExitCallback(() -> journal.note("running " + node.isRunning()));
        node.setOnCleanupCallback(() -> journal.note("in " + node.getParent()));
        add(node).removeFromParent();
        journal.expect("running true", "running false", "in Scene");
    }

    @ParameterizedTest
    @CsvSource({"true, 4, 8, 4", "false, 9, 18, 9"})
    void actionsAndTimersGoOnAfterARemovalOnlyWithoutCleanup(boolean cleanup, float x, float y, int ticks) {
        Node node = add();
        Node inner = new Node();
        node.addChild(inner);
        node.runAction(new MoveBy(1, 64, 0));
        inner.runAction(new MoveBy(1, 0, 128));
        node.schedule(dt -> journal.note("tick"), 0, "tick");
        step(5);
        node.removeFromParentAndCleanup(cleanup);
        step(5);
        add(node);
        step(5);

        assertNear(new Vec2(node.getPositionX(), inner.getPositionY()), x, y);
        assertThat(journal.take()).hasSize(ticks);
    }

    @Test
    void fiftySiblingsAddedWhileTheSceneEntersEachEnterOnce() {
        Scene next = new Scene();
        Probe first = new Probe("first");
        first.setOnEnterCallback(() -> IntStream.range(0, 50).forEach(i -> next.addChild(new Probe("new" + i))));
        next.addChild(first);
        next.addChild(new Probe("last"));

        game.show(next);

        List<String> entries = journal.take();
        assertThat(entries).doesNotHaveDuplicates();
        assertThat(entries).filteredOn(entry -> entry.endsWith(" enter")).hasSize(52);
        assertThat(entries).filteredOn(entry -> entry.endsWith(" entered")).hasSize(52);
    }

    @ParameterizedTest(name = "by a change of scene: {0}")
    @ValueSource(booleans = {false, true})
    void exitHookThatRemovesASiblingAndItselfSkipsNobody(boolean replaceScene) {
        Probe a = add(new Probe("a"));
        Probe b = add(new Probe("b"));
        add(new Probe("c"));
        a.setOnExitCallback(() -> {
            b.removeFromParent();
            a.removeFromParent();
        });
        journal.take();

        if (replaceScene) {
            game.show(new Scene());
        } else {
            scene.removeAllChildren();
        }

        assertThat(journal.take())
                .filteredOn(entry -> !entry.endsWith("leaving"))
                .containsExactlyInAnyOrder("a exit", "b exit", "c exit", "a cleanup", "b cleanup", "c cleanup");
    }

    @Test
    void nodeThatRemovesItselfOnEntryHearsNoMoreOfIt() {
        Probe node = new Probe("a");
        node.addChild(new Probe("child"));
        node.setOnEnterCallback(node::removeFromParent);
        add(node);
        journal.expect("a ready", "a enter", "a leaving", "a exit", "a cleanup", "child cleanup");
    }

    @Test
    void nodeBeingRemovedStaysOutWhenItsOwnHookMakesItsParentEnter() {
        Node holder = new Node();
        Probe node = new Probe("a");
        holder.addChild(node);
        node.setOnCleanupCallback(() -> add(holder));

        node.removeFromParent();

        journal.expect("a cleanup");
        assertThat(holder.isRunning()).isTrue();
    }
}
