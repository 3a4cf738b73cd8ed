package dev.copra.tests.textinput;

import dev.copra.event.EventListenerKeyboard;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;
import dev.copra.ui.TextField;
import java.util.ArrayList;
import java.util.List;

/** A scene with two fields, which notes what the first reports and what the game hears of the keyboard. */
final class Form {
    final Scene scene = new Scene();
    final Node panel = new Node();
    final TextField name = field("Name", 220);
    final TextField town = field("Town", 120);
    final List<String> reports = new ArrayList<>();
    final List<String> keys = new ArrayList<>();

    Form(TestGame game) {
        name.setOnChange(text -> reports.add("change " + text));
        name.setOnSubmit(text -> reports.add("submit " + text));
        name.setOnEditingEnd(text -> reports.add("end " + text));
        EventListenerKeyboard keyboard = new EventListenerKeyboard();
        keyboard.setOnKeyPressed((key, event) -> keys.add("down " + key));
        keyboard.setOnKeyReleased((key, event) -> keys.add("up " + key));
        scene.addEventListener(keyboard);
        scene.addChild(panel);
        game.show(scene);
    }

    private TextField field(String placeholder, float y) {
        TextField field = new TextField(placeholder, 240);
        field.setPosition(240, y);
        panel.addChild(field);
        return field;
    }
}
