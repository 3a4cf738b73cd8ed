package dev.copra.manual.topics;

import dev.copra.action.Blink;
import dev.copra.action.JumpBy;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnTap;
import dev.copra.annotations.OnTouch;
import dev.copra.annotations.OnUpdate;
import dev.copra.event.Input;
import dev.copra.event.Touch;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.text.Label;

@GameNode
class InputExamples extends Node {
    private final Label purse = new Label("", 24);

    @OnTap // a press and a release inside this node's box
    void pick() {
        removeFromParent();
    }

    @OnTouch // every phase, anywhere; true from BEGAN claims and swallows
    boolean drag(Touch touch) {
        setPosition(touch.getLocation());
        return true;
    }

    @OnKeyDown({Key.SPACE, Key.W}) // physical positions; no auto-repeat; true consumes
    void jump() {
        runAction(new JumpBy(0.5f, Vec2.ZERO, 80, 1));
    }

    @OnUpdate // or ask
    void steer(float dt, Input input) {
        if (input.isDown(Key.LEFT)) {
            setPositionX(getPositionX() - 200 * dt);
        }
    }

    record GoldChanged(int gold) {}

    void earn() {
        post(new GoldChanged(5)); // on any node, or on the EventDispatcher
    }

    @OnEvent // hears that type and its subtypes, at once
    void show(GoldChanged event) {
        purse.setString(event.gold() + " gold");
    }

    @OnEvent("level-up") // hears dispatchCustomEvent("level-up")
    void cheer() {
        runAction(new Blink(1, 4));
    }
}
