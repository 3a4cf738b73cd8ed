package dev.copra.samples.shooter;

import dev.copra.math.Color3B;
import dev.copra.scene.Node;
import dev.copra.text.Label;
import dev.copra.ui.Button;

/** The game's colours, lettering and buttons. */
final class Style {
    static final Color3B GOLD = new Color3B(255, 210, 90);
    static final Color3B ICE = new Color3B(150, 225, 255);
    static final Color3B EMBER = new Color3B(255, 130, 90);

    private Style() {}

    /** Returns a label that is centred on a point. */
    static Label label(String text, float size, Color3B color, float x, float y) {
        Label label = new Label(text, size);
        label.setColor(color);
        label.setPosition(x, y);
        return label;
    }

    /** Returns a button that a tap, Enter, Space or a gamepad presses. */
    static Button button(String title, Runnable action) {
        Button button = new Button(title, clicked -> action.run());
        button.loadTextureNormal("button.png");
        button.setTitleFontSize(28);
        button.setName(title);
        return button;
    }

    /** Returns a column of buttons, from a height down. The first has the focus. */
    static Node menu(float top, Button... buttons) {
        Node menu = new Node();
        for (int i = 0; i < buttons.length; i++) {
            buttons[i].setPosition(Shooter.WIDTH / 2f, top - 76 * i);
            menu.addChild(buttons[i]);
        }
        buttons[0].requestFocus();
        return menu;
    }
}
