package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.ui.TextField;

/** A form: a name of limited length, a password, and a motto that scrolls. */
@GameScene
class TextInputScene extends Scene {
    @OnReady
    void populate() {
        Label greeting = new Label("Click a field, or press Tab", 24);
        greeting.setPosition(480, 150);
        addChild(greeting);

        TextField name = field("Name", 470);
        TextField password = field("Password", 400);
        TextField motto = field("Motto", 330);
        field("Guild", 260).setEnabled(false);

        name.setMaxLength(16);
        name.setOnChange(text -> greeting.setString("Hello, " + text + "!"));
        name.setOnSubmit(text -> password.attachWithIME());
        password.setPasswordEnabled(true);
        password.setOnSubmit(text -> motto.attachWithIME());
        motto.setOnSubmit(greeting::setString);
    }

    private TextField field(String hint, float y) {
        TextField field = new TextField(hint, 360);
        field.setName(hint);
        field.setPosition(480, y);
        addChild(field);
        return field;
    }
}
