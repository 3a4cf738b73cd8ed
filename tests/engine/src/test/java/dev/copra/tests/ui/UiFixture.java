package dev.copra.tests.ui;

import dev.copra.annotations.Key;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.ui.Button;
import dev.copra.ui.Ui;
import dev.copra.ui.Widget;
import java.util.ArrayList;
import java.util.List;

/** A running scene, and a log of what its widgets did. */
@CopraTest
abstract class UiFixture {
    final TestGame game;
    final Scene scene;
    final List<String> log = new ArrayList<>();

    UiFixture(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    <N extends Node> N put(N node, float x, float y) {
        node.setPosition(x, y);
        scene.addChild(node);
        return node;
    }

    Button button(String name) {
        Button button = new Button(name, sender -> log.add(name));
        button.setName(name);
        button.setContentSize(100, 40);
        return button;
    }

    void type(Key... keys) {
        for (Key key : keys) {
            game.press(key);
            game.release(key);
        }
    }

    String focused() {
        Widget widget = Ui.getInstance().getFocusedWidget();
        return widget == null ? "" : widget.getName();
    }
}
