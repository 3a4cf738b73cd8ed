package ${package};

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnTap;
import dev.copra.annotations.OnUpdate;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.scene.Sprite;

/** Falls ever faster as the hits add up. */
@GameNode
final class Coconut extends Sprite {
    record Hit(int inARow) {}

    private final float rest;
    private float speed;
    private int hits;

    Coconut(float ground) {
        // Res has a constant for each file in src/main/resources.
        super(Res.Images.LOGO_PNG);
        rest = ground + getContentSize().height() / 3;
        setPosition(480, rest);
    }

    @OnTap
    @OnKeyDown(Key.SPACE)
    void hit(SimpleAudioEngine audio) {
        if (speed <= 0) {
            speed = 600;
            hits++;
            audio.playEffect(Res.Sounds.JUMP_WAV);
            post(new Hit(hits));
        }
    }

    @OnUpdate
    void fly(float dt) {
        speed -= (700 + 100 * hits) * dt;
        setPositionY(Math.max(rest, getPositionY() + speed * dt));
        if (getPositionY() > rest) {
            setRotation(getRotation() + 120 * dt);
        } else if (speed < 0) {
            speed = 0;
            hits = 0;
        }
    }
}
