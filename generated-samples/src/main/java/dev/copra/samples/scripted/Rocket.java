package dev.copra.samples.scripted;

import dev.copra.annotations.Create;
import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Sprite;
import org.jspecify.annotations.Nullable;

/** A rocket that flies to where it is steered. Scripts extend it, and override {@link #fire} to give it a weapon. */
@GameNode
@Scriptable
public class Rocket extends Sprite {
    /** Points a second, unless another speed is given. */
    public static final float CRUISE_SPEED = 240;

    private float speed = CRUISE_SPEED;
    private @Nullable Vec2 destination;
    private int shots;

    /** Creates one at its cruise speed. */
    public Rocket() {
        super("shooter/ship.png");
    }

    /** Sets how many points it flies in a second. */
    @Create
    void initWithSpeed(float speed) {
        this.speed = speed;
    }

    /** Returns how many points it flies in a second. */
    public final float getSpeed() {
        return speed;
    }

    /** Sets how many points it flies in a second. */
    public final void setSpeed(float speed) {
        this.speed = speed;
    }

    /** Returns how often it has fired. */
    public final int getShots() {
        return shots;
    }

    /** Returns where shots leave it, in its parent's space. */
    public final Vec2 getMuzzle() {
        return new Vec2(getPositionX(), getBoundingBox().getMaxY());
    }

    /** Makes it fly to a point in its parent's space. */
    public void steerTo(Vec2 point) {
        destination = point;
    }

    /** Counts a shot. The engine calls this twice a second. */
    @Every(0.5f)
    public void fire() {
        shots++;
    }

    /** Flies on for a frame. */
    @OnUpdate
    void fly(float dt) {
        if (destination != null) {
            float distance = getPosition().distance(destination);
            setPosition(distance <= speed * dt ? destination : getPosition().lerp(destination, speed * dt / distance));
        }
    }
}
