package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.math.Vec2;

/** Smoke that rises from the bottom of the screen. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleSmoke extends ParticleSystem {
    /** Creates it with room for 200 particles. */
    @Create
    public ParticleSmoke() {
        this(200);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleSmoke(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 0, 0);
        emitter.life = 4;
        emitter.lifeVar = 1;
        emitter.speed = 25;
        emitter.speedVar = 10;
        emitter.angle = 90;
        emitter.angleVar = 5;
        emitter.posVar = new Vec2(20, 0);
        emitter.startSize = 60;
        emitter.startSizeVar = 10;
        emitter.startColor = new Color4F(0.8f, 0.8f, 0.8f, 1);
        emitter.startColorVar = new Color4F(0.02f, 0.02f, 0.02f, 0);
        emitter.endColor = Color4F.BLACK;
        emitter.emissionRate = totalParticles / emitter.life;
    }
}
