package dev.copra.samples.platformer;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnUpdate;
import dev.copra.event.EventListenerController;
import dev.copra.event.Input;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.scene.Node;

/** Steers the hero by keys or by a gamepad. */
@GameNode
class Controls extends Node {
    private static final float DEAD_ZONE = 0.25f;

    private final Hero hero;

    Controls(Hero hero) {
        this.hero = hero;
    }

    @OnReady
    void listenToGamepads() {
        EventListenerController gamepad = new EventListenerController();
        gamepad.setOnKeyDown(event -> {
            if (event.getButton() == GamepadButton.A) {
                jump();
            }
        });
        addEventListener(gamepad);
    }

    @OnKeyDown({Key.SPACE, Key.UP, Key.W})
    void jump() {
        hero.jump();
    }

    /** Runs before the hero's own update, so that a key acts in the same frame. */
    @OnUpdate(priority = -1)
    void steer(Input input) {
        int left = held(input, Key.LEFT, Key.A, GamepadButton.DPAD_LEFT) ? 1 : 0;
        int right = held(input, Key.RIGHT, Key.D, GamepadButton.DPAD_RIGHT) ? 1 : 0;
        float stick = input.getAxis(GamepadAxis.LEFT_X);
        boolean jumpHeld = input.isDown(Key.SPACE) || held(input, Key.UP, Key.W, GamepadButton.A);
        hero.steer(Math.abs(stick) > DEAD_ZONE ? stick : right - left, jumpHeld);
    }

    private boolean held(Input input, Key arrow, Key letter, GamepadButton button) {
        return input.isDown(arrow) || input.isDown(letter) || input.isDown(button);
    }
}
