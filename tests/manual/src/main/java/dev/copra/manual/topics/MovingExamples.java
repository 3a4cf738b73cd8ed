package dev.copra.manual.topics;

import dev.copra.annotations.Create;
import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnTap;
import dev.copra.annotations.OnUpdate;
import dev.copra.event.EventListenerTouchOneByOne;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

final class MovingExamples {
    @GameNode
    static class Enemy extends Sprite {
        private float speed;

        @Create
        void initWithSpeed(float speed) {
            initWithFile("ship.png");
            this.speed = speed;
        }

        @OnUpdate
        void update(float dt) {
            setPositionX(getPositionX() + speed * dt);
        }

        @Every(2)
        void turn() {
            speed = -speed;
        }

        @OnTap
        void die() {
            removeFromParent();
        }
    }

    void listen(Node node) {
        var listener = new EventListenerTouchOneByOne();
        listener.setSwallowTouches(true);
        listener.setOnTouchBegan((touch, event) -> node.hitTest(touch.getLocation()));
        listener.setOnTouchMoved(
                (touch, event) -> node.setPosition(node.getPosition().add(touch.getDelta())));
        node.addEventListener(listener);
    }
}
