package dev.copra.samples.shooter;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnTouch;
import dev.copra.annotations.OnUpdate;
import dev.copra.event.Input;
import dev.copra.event.Touch;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.scene.Node;

/** Flies the ship by keys, by a gamepad, or by a finger or the mouse, which also fires. */
@GameNode
class Controls extends Node {
    private static final float DEAD_ZONE = 0.2f;
    /** The ship flies above a finger, which would hide it. */
    private static final Vec2 ABOVE_FINGER = new Vec2(0, 50);

    private final Battle battle;
    private boolean dragging;

    Controls(Battle battle) {
        this.battle = battle;
    }

    /** Hears only the touches that no button in front has taken. */
    @OnTouch
    void grab(Touch touch) {
        if (touch.getPhase() == Touch.Phase.BEGAN) {
            dragging = true;
            battle.fire();
        }
    }

    /** Catches a press that is over before the next frame asks what is held. */
    @OnKeyDown(Key.SPACE)
    void fire() {
        battle.fire();
    }

    @OnUpdate
    void fly(float dt, Input input) {
        dragging &= input.isPointerDown();
        if (dragging) {
            battle.ship().steerTowards(input.getPointerPosition().add(ABOVE_FINGER), dt);
        } else {
            battle.ship().steer(arrows(input).add(stick(input)), dt);
        }
        if (dragging || input.isDown(Key.SPACE) || input.isDown(GamepadButton.A)) {
            battle.fire();
        }
    }

    private Vec2 arrows(Input input) {
        int left = held(input, Key.LEFT, Key.A, GamepadButton.DPAD_LEFT);
        int right = held(input, Key.RIGHT, Key.D, GamepadButton.DPAD_RIGHT);
        int down = held(input, Key.DOWN, Key.S, GamepadButton.DPAD_DOWN);
        int up = held(input, Key.UP, Key.W, GamepadButton.DPAD_UP);
        return new Vec2(right - left, up - down);
    }

    private int held(Input input, Key arrow, Key letter, GamepadButton button) {
        return input.isDown(arrow) || input.isDown(letter) || input.isDown(button) ? 1 : 0;
    }

    private Vec2 stick(Input input) {
        Vec2 tilt = new Vec2(input.getAxis(GamepadAxis.LEFT_X), input.getAxis(GamepadAxis.LEFT_Y));
        return tilt.length() < DEAD_ZONE ? Vec2.ZERO : tilt;
    }
}
