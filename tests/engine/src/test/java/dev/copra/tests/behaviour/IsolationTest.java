package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.action.MoveBy;
import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.app.Director;
import dev.copra.event.EventListenerCustom;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class IsolationTest extends OnEmptyScene {
    @Test
    void removedNodesAndScenesBecomeCollectable() {
        List<WeakReference<Node>> removed = List.of(
                useAndDrop(Node::removeFromParent),
                useAndDrop(node -> node.removeFromParentAndCleanup(false)),
                useAndDrop(node -> {
                    game.show(new Scene());
                    scene = null;
                }));

        for (int attempt = 0; attempt < 20 && removed.stream().anyMatch(node -> node.get() != null); attempt++) {
            System.gc();
        }
        assertThat(removed).extracting(WeakReference::get).containsOnlyNulls();
    }

    @Test
    void twoGamesShareNothing() {
        Node mine = add();
        mine.runAction(new MoveBy(1, 64, 0));
        director.getEventDispatcher().addCustomEventListener("ping", journal::note);

        try (TestGame other = TestGame.open()) {
            Scene theirs = other.show(new Scene());
            theirs.runAction(new MoveBy(1, 64, 0));
            other.step(9, FRAME);
            Director.getInstance().getEventDispatcher().dispatchCustomEvent("ping");
            assertThatThrownBy(() -> theirs.getService(Journal.class)).hasMessageContaining("none was provided");

            step(3);
            assertThat(Director.getInstance()).isSameAs(director);
            assertNear(theirs.getPosition(), 8, 0);
        }
        step(1);
        assertNear(mine.getPosition(), 3, 0);
        journal.expect();
    }

    /** Has the engine refer to a node in every way that it can, with a neighbour that keeps each list in use. */
    private WeakReference<Node> useAndDrop(Consumer<Node> drop) {
        busy();
        Node node = busy();
        step(3);
        game.touch(50, 50);
        director.getEventDispatcher().dispatchCustomEvent("ping");
        drop.accept(node);
        return new WeakReference<>(node);
    }

    private Node busy() {
        Node node = add(new Button("busy", 0, 0));
        node.runAction(new RepeatForever(new RotateBy(100, 1)));
        node.scheduleUpdate(dt -> node.setTag(1));
        node.schedule(dt -> node.setTag(2), 1, "timer");
        node.addEventListener(new EventListenerCustom("ping", event -> node.setTag(3)));
        return node;
    }
}
