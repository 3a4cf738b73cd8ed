package dev.copra.bench.peer;

import com.badlogic.gdx.graphics.Texture;
import dev.copra.bench.Workload;

/** Moves itself. It has no actions, so it spares itself the call to {@code super.act}. */
final class MovingActor extends LeanActor {
    private final float speedX;
    private final float speedY;

    MovingActor(Texture texture, float speedX, float speedY) {
        super(texture);
        this.speedX = speedX;
        this.speedY = speedY;
    }

    @Override
    public void act(float dt) {
        setPosition(
                Workload.wrap(getX() + speedX * dt, Workload.WIDTH),
                Workload.wrap(getY() + speedY * dt, Workload.HEIGHT));
    }
}
