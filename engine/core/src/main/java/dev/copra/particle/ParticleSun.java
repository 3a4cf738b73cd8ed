package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.render.BlendFunc;

/** A ball of fire. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleSun extends ParticleSystem {
    /** Creates it with room for 350 particles. */
    @Create
    public ParticleSun() {
        this(350);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleSun(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 0.5f, 0);
        emitter.life = 1;
        emitter.lifeVar = 0.5f;
        emitter.speed = 20;
        emitter.speedVar = 5;
        emitter.angle = 90;
        emitter.angleVar = 360;
        emitter.startSize = 30;
        emitter.startSizeVar = 10;
        emitter.startColor = new Color4F(0.76f, 0.25f, 0.12f, 1);
        emitter.endColor = Color4F.BLACK;
        emitter.blendFunc = BlendFunc.ADDITIVE;
        emitter.emissionRate = totalParticles / emitter.life;
    }
}
