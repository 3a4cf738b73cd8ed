package dev.copra.bench.copra;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.bench.Workload;
import dev.copra.render.Texture2D;
import dev.copra.scene.Sprite;

/** Moves itself. */
@GameNode
class MovingSprite extends Sprite {
    private final float speedX;
    private final float speedY;

    MovingSprite(Texture2D texture, float speedX, float speedY) {
        super(texture);
        this.speedX = speedX;
        this.speedY = speedY;
    }

    @OnUpdate
    void move(float dt) {
        setPosition(
                Workload.wrap(getPositionX() + speedX * dt, Workload.WIDTH),
                Workload.wrap(getPositionY() + speedY * dt, Workload.HEIGHT));
    }
}
