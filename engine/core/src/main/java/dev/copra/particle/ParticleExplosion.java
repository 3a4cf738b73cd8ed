package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;

/** One burst in every direction. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleExplosion extends ParticleSystem {
    /** Creates it with room for 700 particles. */
    @Create
    public ParticleExplosion() {
        this(700);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleExplosion(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 0.5f, 0);
        emitter.duration = 0.1f;
        emitter.life = 5;
        emitter.lifeVar = 2;
        emitter.speed = 70;
        emitter.speedVar = 40;
        emitter.angle = 90;
        emitter.angleVar = 360;
        emitter.startSize = 15;
        emitter.startSizeVar = 10;
        emitter.startColor = new Color4F(0.7f, 0.1f, 0.2f, 1);
        emitter.startColorVar = new Color4F(0.5f, 0.5f, 0.5f, 0);
        emitter.endColor = new Color4F(0.5f, 0.5f, 0.5f, 0);
        emitter.endColorVar = new Color4F(0.5f, 0.5f, 0.5f, 0);
        emitter.emissionRate = totalParticles / emitter.duration;
    }
}
