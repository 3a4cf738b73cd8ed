package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEnterTransitionDidFinish;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnExitTransitionDidStart;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnUpdate;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Lifecycle hooks add, remove and reorder nodes at random, themselves and their ancestors included. */
class TreeChangePropertyTest {
    private final List<Meddler> nodes = new ArrayList<>();
    private Random random;
    private Scene scene;
    private int changesLeft;

    @GameNode
    static class Meddler extends Node {
        private final Runnable meddle;
        boolean ready;
        boolean inside;
        boolean settled;
        boolean leaving;
        boolean dirty;
        /** How often this or an ancestor was added since the last cleanup. */
        int additions;

        int updates;

        Meddler(Runnable meddle) {
            this.meddle = meddle;
        }

        @OnReady
        void ready() {
            assertThat(ready).as("made ready before").isFalse();
            ready = true;
            meddle.run();
        }

        @OnEnter
        void enter() {
            assertThat(ready && !inside).as("ready and outside on entry").isTrue();
            inside = true;
            dirty = true;
            settled = false;
            leaving = false;
            meddle.run();
        }

        @OnEnterTransitionDidFinish
        void entered() {
            assertThat(inside && !settled).as("settles once, inside").isTrue();
            settled = true;
            meddle.run();
        }

        @OnExitTransitionDidStart
        void leaving() {
            assertThat(inside && !leaving).as("starts leaving once, inside").isTrue();
            leaving = true;
            meddle.run();
        }

        @OnExit
        void exit() {
            assertThat(inside).as("inside on exit").isTrue();
            inside = false;
            meddle.run();
        }

        @OnCleanup
        void cleanup() {
            assertThat(inside).as("inside on cleanup").isFalse();
            assertThat(dirty || additions > 0).as("used since the last cleanup").isTrue();
            dirty = false;
            additions = 0;
            meddle.run();
        }

        @OnUpdate
        void update() {
            updates++;
        }
    }

    @Property(seed = "11", tries = 300)
    void entriesAndExitsAlternateAndJustTheNodesInTheSceneRun(@ForAll long seed) {
        random = new Random(seed);
        changesLeft = 0;
        nodes.clear();
        try (TestGame game = TestGame.open()) {
            scene = game.show(new Scene());
            IntStream.range(0, 8).forEach(i -> nodes.add(new Meddler(this::maybeChange)));
            for (int round = 0; round < 60; round++) {
                changesLeft = 6;
                if (random.nextInt(12) == 0) {
                    game.director().pushScene(new Scene());
                    game.step();
                    assertThat(nodes).noneMatch(node -> node.inside);
                    game.director().popScene();
                    game.step();
                } else {
                    change();
                }
                checkWhoRuns(game);
            }
            changesLeft = 0;
        }
        assertThat(nodes).noneMatch(node -> node.inside);
        assertThat(nodes).filteredOn(node -> node.getScene() != null).noneMatch(node -> node.dirty);
    }

    private void checkWhoRuns(TestGame game) {
        nodes.forEach(node -> node.updates = 0);
        game.step();
        for (Meddler node : nodes) {
            boolean inScene = node.getScene() != null;
            assertThat(List.of(node.isRunning(), node.inside, node.inside && node.settled && !node.leaving))
                    .containsOnly(inScene);
            assertThat(node.updates).isEqualTo(inScene ? 1 : 0);
        }
    }

    private void maybeChange() {
        while (changesLeft > 0 && random.nextInt(3) == 0) {
            changesLeft--;
            change();
        }
    }

    private void change() {
        Meddler node = nodes.get(random.nextInt(nodes.size()));
        Node other = random.nextInt(3) == 0 ? scene : nodes.get(random.nextInt(nodes.size()));
        switch (random.nextInt(8)) {
            case 0 -> node.removeFromParentAndCleanup(random.nextBoolean());
            case 1 -> other.removeAllChildren();
            case 2 -> node.setLocalZOrder(random.nextInt(3) - 1);
            case 3 -> {
                node.removeFromParentAndCleanup(random.nextBoolean());
                addIfAllowed(other, node);
            }
            default -> addIfAllowed(other, node);
        }
    }

    private void addIfAllowed(Node parent, Meddler child) {
        if (child.getParent() == null && !liesUnder(parent, child)) {
            nodes.stream().filter(node -> liesUnder(node, child)).forEach(node -> node.additions++);
            parent.addChild(child);
        }
    }

    private static boolean liesUnder(Node node, Node ancestor) {
        return node != null && (node.equals(ancestor) || liesUnder(node.getParent(), ancestor));
    }
}
