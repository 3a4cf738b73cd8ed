package dev.copra.samples.shooter;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.math.Vec2;
import dev.copra.scene.Sprite;

/** A shot, which flies until it hits or leaves the screen. */
@GameNode
class Bullet extends Sprite {
    static final float RADIUS = 8;

    private static final float SPEED = 820;

    private Vec2 velocity = Vec2.ZERO;

    Bullet() {
        super("bullet.png");
    }

    /** Sets off, so many degrees clockwise from straight up. */
    void launch(Vec2 from, float degrees) {
        double radians = Math.toRadians(degrees);
        velocity = new Vec2((float) Math.sin(radians), (float) Math.cos(radians)).scale(SPEED);
        setPosition(from);
        setRotation(degrees);
    }

    @OnUpdate
    void fly(float dt) {
        setPosition(getPosition().add(velocity.scale(dt)));
        if (getPositionY() > Shooter.HEIGHT + RADIUS) {
            removeFromParent();
        }
    }
}
