package dev.copra.samples.shooter;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnTouch;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.scene.LayerColor;
import dev.copra.ui.Button;

/** Dims the game, and asks the player what to do next. */
@GameNode
class Dialog extends LayerColor {
    private static final float MIDDLE = Shooter.WIDTH / 2f;

    Dialog(String title, String detail, Button... buttons) {
        super(new Color4B(6, 6, 24, 170));
        addChild(Style.label(title, 72, Color3B.WHITE, MIDDLE, 450), 0, "title");
        addChild(Style.label(detail, 32, Style.GOLD, MIDDLE, 380), 0, "detail");
        addChild(Style.menu(290, buttons));
    }

    /** Keeps touches from whatever lies behind. The buttons are in front, so they still get theirs. */
    @OnTouch
    boolean swallow() {
        return true;
    }
}
