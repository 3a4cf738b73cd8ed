package dev.copra.samples.shooter;

import dev.copra.math.Color3B;
import dev.copra.text.Label;

/** The game's colours and lettering. */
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
}
