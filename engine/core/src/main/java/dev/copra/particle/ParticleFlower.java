package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.render.BlendFunc;

/** A bloom of many colours. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleFlower extends ParticleSystem {
    /** Creates it with room for 250 particles. */
    @Create
    public ParticleFlower() {
        this(250);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleFlower(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 0.5f, 0);
        emitter.life = 4;
        emitter.lifeVar = 1;
        emitter.speed = 80;
        emitter.speedVar = 10;
        emitter.radialAccel = -60;
        emitter.tangentialAccel = 15;
        emitter.angle = 90;
        emitter.angleVar = 360;
        emitter.startSize = 30;
        emitter.startSizeVar = 10;
        emitter.startColor = new Color4F(0.5f, 0.5f, 0.5f, 1);
        emitter.startColorVar = new Color4F(0.5f, 0.5f, 0.5f, 0.5f);
        emitter.endColor = Color4F.BLACK;
        emitter.blendFunc = BlendFunc.ADDITIVE;
        emitter.emissionRate = totalParticles / emitter.life;
    }
}
