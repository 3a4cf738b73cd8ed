package dev.copra.manual.topics;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;

@GameNode
abstract class TimeExamples extends Node {
    float speed;

    @OnUpdate
    void fly(float dt) {
        setPositionX(getPositionX() + speed * dt);
    }

    @Every(value = 0.5f, delay = 2)
    void fire() {
        post(new Shot(getPosition()));
    }

    void overheat() {
        reschedule("fire", 0.25f); // a hook's key is its method's name
        schedule(dt -> blink(), 0.2f, "blink");
        scheduleOnce(dt -> unschedule("blink"), 3);
    }

    abstract void blink();

    record Shot(Vec2 from) {}
}
