package dev.copra.samples.platformer;

import dev.copra.math.Color4B;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.transition.TransitionFade;
import dev.copra.ui.Button;

/** The game's colours and lettering. */
final class Style {
    static final Color4B GOLD = new Color4B(255, 214, 64, 255);
    static final Color4B INK = new Color4B(43, 27, 46, 255);

    private Style() {}

    /** Returns an outlined label in the middle of the screen's width. */
    static Label label(String text, float size, Color4B color, float y) {
        Label label = new Label(text, size);
        label.setTextColor(color);
        label.enableOutline(INK, 1 + size / 16);
        label.setPosition(Platformer.WIDTH / 2f, y);
        return label;
    }

    /** Returns a signboard that a tap, Enter, Space or a gamepad presses. */
    static Button button(String title, float y, Runnable action) {
        Button button = new Button("button.png");
        button.setName(title);
        button.setTitleText(title);
        button.setTitleFontSize(28);
        button.setPosition(Platformer.WIDTH / 2f, y);
        button.addClickEventListener(clicked -> action.run());
        return button;
    }

    static Scene fadeTo(Scene next) {
        return new TransitionFade(0.6f, next);
    }
}
