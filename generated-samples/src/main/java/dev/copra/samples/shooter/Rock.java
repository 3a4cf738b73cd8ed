package dev.copra.samples.shooter;

import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.action.ScaleTo;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.app.GameRandom;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import org.jspecify.annotations.Nullable;

/** A tumbling rock. Larger ones take more hits, and break into smaller ones. */
@GameNode
class Rock extends Sprite {
    enum Kind {
        SMALL("rock-1.png", 24, 1, 50),
        MEDIUM("rock-2.png", 33, 2, 30),
        LARGE("rock-3.png", 42, 4, 20);

        final String image;
        final float radius;
        final int hits;
        final int points;

        Kind(String image, float radius, int hits, int points) {
            this.image = image;
            this.radius = radius;
            this.hits = hits;
            this.points = points;
        }

        /** Returns what this breaks into, or null for dust. */
        @Nullable
        Kind pieces() {
            return switch (this) {
                case LARGE -> MEDIUM;
                case MEDIUM -> SMALL;
                case SMALL -> null;
            };
        }
    }

    private Kind kind = Kind.SMALL;
    private Vec2 velocity = Vec2.ZERO;
    private int hitsLeft;

    void launch(Kind kind, Vec2 from, Vec2 velocity) {
        this.kind = kind;
        this.velocity = velocity;
        hitsLeft = kind.hits;
        initWithFile(kind.image);
        setPosition(from);
        setScale(1);
        GameRandom random = getService(GameRandom.class);
        setRotation(random.between(0, 360));
        runAction(new RepeatForever(new RotateBy(1, random.between(-110, 110))));
    }

    @OnUpdate
    void fall(float dt) {
        setPosition(getPosition().add(velocity.scale(dt)));
        float x = getPositionX();
        if ((x < kind.radius && velocity.x() < 0) || (x > Shooter.WIDTH - kind.radius && velocity.x() > 0)) {
            velocity = new Vec2(-velocity.x(), velocity.y());
        }
        if (getPositionY() < -2 * kind.radius) {
            removeFromParent();
        }
    }

    boolean touches(Node other, float radius) {
        return getPosition().distance(other.getPosition()) < kind.radius + radius;
    }

    /** Flinches, and returns whether that was the last hit that it could take. */
    boolean takeHit() {
        setScale(0.85f);
        runAction(new ScaleTo(0.12f, 1));
        return --hitsLeft == 0;
    }

    Kind kind() {
        return kind;
    }

    Vec2 velocity() {
        return velocity;
    }
}
