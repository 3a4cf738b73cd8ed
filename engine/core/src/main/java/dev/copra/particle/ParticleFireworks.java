package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.math.Vec2;

/** A fountain of coloured sparks. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleFireworks extends ParticleSystem {
    /** Creates it with room for 1500 particles. */
    @Create
    public ParticleFireworks() {
        this(1500);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleFireworks(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 0.5f, 0);
        emitter.life = 3.5f;
        emitter.lifeVar = 1;
        emitter.gravity = new Vec2(0, -90);
        emitter.speed = 180;
        emitter.speedVar = 50;
        emitter.angle = 90;
        emitter.angleVar = 20;
        emitter.startSize = 8;
        emitter.startSizeVar = 2;
        emitter.startColor = new Color4F(0.5f, 0.5f, 0.5f, 1);
        emitter.startColorVar = new Color4F(0.5f, 0.5f, 0.5f, 0.1f);
        emitter.endColor = new Color4F(0.1f, 0.1f, 0.1f, 0.2f);
        emitter.endColorVar = new Color4F(0.1f, 0.1f, 0.1f, 0.2f);
        emitter.emissionRate = totalParticles / emitter.life;
    }
}
