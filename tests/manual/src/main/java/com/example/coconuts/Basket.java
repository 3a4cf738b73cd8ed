package com.example.coconuts;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnTouch;
import dev.copra.annotations.OnUpdate;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.event.Input;
import dev.copra.event.Touch;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.scene.DrawNode;
import dev.copra.scene.Node;
import java.util.List;

@GameNode
final class Basket extends DrawNode {
    record Caught() {}

    Basket() {
        var corners = List.of(new Vec2(20, 0), new Vec2(140, 0), new Vec2(160, 70), new Vec2(0, 70));
        drawPolygon(corners, new Color4B(200, 140, 60, 255), 3, new Color4B(110, 70, 30, 255));
        setContentSize(160, 70);
        setAnchorPoint(0.5f, 0);
        setPosition(480, Beach.SAND - 10);
    }

    @OnTouch
    void follow(Touch touch) {
        slideTo(touch.getLocation().x());
    }

    @OnUpdate
    void steer(float dt, Input input) {
        int way = (input.isDown(Key.RIGHT) ? 1 : 0) - (input.isDown(Key.LEFT) ? 1 : 0);
        slideTo(getPositionX() + way * 700 * dt);
    }

    @OnUpdate
    void collect(SimpleAudioEngine audio) {
        for (Node node : requireNonNull(getParent()).getChildren()) {
            if (node instanceof Coconut && getBoundingBox().containsPoint(node.getPosition())) {
                node.removeFromParent();
                audio.playEffect(Res.Sounds.JUMP_WAV);
                post(new Caught());
            }
        }
    }

    private void slideTo(float x) {
        setPositionX(Math.max(80, Math.min(880, x)));
    }
}
