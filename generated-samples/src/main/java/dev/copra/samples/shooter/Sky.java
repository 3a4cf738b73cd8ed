package dev.copra.samples.shooter;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnUpdate;
import dev.copra.app.GameRandom;
import dev.copra.scene.Sprite;

/** The backdrop: a nebula, under stars that stream past at different depths. */
@GameNode
class Sky extends Sprite {
    private static final int STARS = 80;

    Sky() {
        super("sky.jpg");
        setAnchorPoint(0, 0);
    }

    @OnReady
    void scatterStars(GameRandom random) {
        for (int i = 0; i < STARS; i++) {
            Star star = Sky_StarFactory.createWithNearness(random.between(0.2f, 1));
            star.setPosition(random.between(0, Shooter.WIDTH), random.between(0, Shooter.HEIGHT));
            addChild(star);
        }
    }

    @GameNode
    static class Star extends Sprite {
        private static final float MARGIN = 12;

        private final float speed;

        /** Makes a star that is larger, brighter and faster as {@code nearness} goes from 0 to 1. */
        @Create("Nearness")
        Star(float nearness) {
            super("star.png");
            speed = 150 * nearness * nearness;
            setScale(nearness, nearness * (1 + nearness));
            setOpacity((int) (255 * nearness));
        }

        @OnUpdate
        void drift(float dt, GameRandom random) {
            setPositionY(getPositionY() - speed * dt);
            if (getPositionY() < -MARGIN) {
                setPosition(random.between(0, Shooter.WIDTH), Shooter.HEIGHT + MARGIN);
            }
        }
    }
}
