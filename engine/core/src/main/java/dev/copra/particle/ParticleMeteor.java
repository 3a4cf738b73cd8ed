package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;

/** A blue flame with a tail. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleMeteor extends ParticleSystem {
    /** Creates it with room for 150 particles. */
    @Create
    public ParticleMeteor() {
        this(150);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleMeteor(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 0.5f, 0);
        emitter.life = 2;
        emitter.lifeVar = 1;
        emitter.gravity = new Vec2(-200, 200);
        emitter.speed = 15;
        emitter.speedVar = 5;
        emitter.angle = 90;
        emitter.angleVar = 360;
        emitter.startSize = 60;
        emitter.startSizeVar = 10;
        emitter.startColor = new Color4F(0.2f, 0.4f, 0.7f, 1);
        emitter.startColorVar = new Color4F(0, 0, 0.2f, 0.1f);
        emitter.endColor = Color4F.BLACK;
        emitter.blendFunc = BlendFunc.ADDITIVE;
        emitter.emissionRate = totalParticles / emitter.life;
    }
}
