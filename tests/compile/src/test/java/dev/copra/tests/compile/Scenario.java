package dev.copra.tests.compile;

import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;

/** The part of a fixture that runs its generated code and checks what happens. */
public interface Scenario {
    void play(TestGame game) throws Exception;

    /** Runs a scene that has just this node. */
    default void show(TestGame game, Node node) {
        Scene scene = new Scene();
        scene.addChild(node);
        game.show(scene);
    }
}
