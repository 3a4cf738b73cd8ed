package dev.copra.samples.shooter;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnReady;
import dev.copra.event.EventListenerController;
import dev.copra.event.EventListenerMouse;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadButton;
import dev.copra.scene.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column of buttons, from this node's position down. The mouse, keys and a gamepad move the selection. */
@GameNode
class Menu extends Node {
    private static final float SPACING = 76;

    private final List<Button> buttons;
    private int selected;

    Menu(Button... buttons) {
        this.buttons = List.of(buttons);
    }

    @OnReady
    void build() {
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).setPositionY(-SPACING * i);
            addChild(buttons.get(i));
        }
        select(0);

        EventListenerMouse mouse = new EventListenerMouse();
        mouse.setOnMouseMove(event -> hover(event.getLocation()));
        addEventListener(mouse);

        EventListenerController gamepad = new EventListenerController();
        gamepad.setOnKeyDown(event -> press(event.getButton()));
        addEventListener(gamepad);
    }

    @OnKeyDown({Key.UP, Key.W})
    void selectPrevious() {
        select(selected - 1);
    }

    @OnKeyDown({Key.DOWN, Key.S})
    void selectNext() {
        select(selected + 1);
    }

    @OnKeyDown({Key.ENTER, Key.KEYPAD_ENTER})
    void activate() {
        buttons.get(selected).activate();
    }

    private void press(@Nullable GamepadButton button) {
        if (button == GamepadButton.DPAD_UP) {
            selectPrevious();
        } else if (button == GamepadButton.DPAD_DOWN) {
            selectNext();
        } else if (button == GamepadButton.A) {
            activate();
        }
    }

    private void hover(Vec2 pointer) {
        for (int i = 0; i < buttons.size(); i++) {
            if (buttons.get(i).hitTest(pointer)) {
                select(i);
            }
        }
    }

    private void select(int index) {
        selected = Math.floorMod(index, buttons.size());
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).setSelected(i == selected);
        }
    }
}
