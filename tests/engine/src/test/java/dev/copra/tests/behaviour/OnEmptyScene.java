package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Director;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import org.junit.jupiter.api.BeforeEach;

/** A test that starts with an empty scene running. Its frames last 1/64 s, which floats hold exactly. */
@CopraTest
abstract class OnEmptyScene {
    static final float FRAME = 1f / 64;

    final Journal journal = new Journal();
    TestGame game;
    Director director;
    Scene scene;

    @BeforeEach
    final void showEmptyScene(TestGame game) {
        this.game = game;
        game.provide(Journal.class, journal);
        scene = game.show(new Scene());
        director = game.director();
    }

    final void step(int frames) {
        game.step(frames, FRAME);
    }

    final Node add() {
        return add(new Node());
    }

    final <N extends Node> N add(N node) {
        scene.addChild(node);
        return node;
    }

    static void assertNear(Vec2 actual, double x, double y) {
        assertThat((double) actual.x()).as("x of %s", actual).isCloseTo(x, within(0.002));
        assertThat((double) actual.y()).as("y of %s", actual).isCloseTo(y, within(0.002));
    }
}
