package dev.copra.manual.stars;

import dev.copra.annotations.Create;
import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Sprite;

/** Flies to the right, and comes back in from the left. */
@GameNode
@Scriptable
public class Ship extends Sprite {
    private float speed;
    int shots;

    public Ship() {
        super("ship.png");
    }

    @Create
    boolean initWithSpeed(float speed) {
        this.speed = speed;
        return speed >= 0;
    }

    public float getSpeed() {
        return speed;
    }

    @Every(0.5f)
    public void fire() {
        shots++;
    }

    @OnUpdate
    void fly(float dt) {
        setPositionX((getPositionX() + speed * dt) % 480);
    }

    @OnKeyDown(Key.RIGHT)
    void boost() {
        speed += 120;
    }
}
