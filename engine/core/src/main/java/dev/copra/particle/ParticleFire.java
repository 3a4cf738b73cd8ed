package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;

/** Flames that rise from near the bottom of the screen. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleFire extends ParticleSystem {
    /** Creates it with room for 250 particles. */
    @Create
    public ParticleFire() {
        this(250);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleFire(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 0, 60);
        emitter.life = 3;
        emitter.lifeVar = 0.25f;
        emitter.speed = 60;
        emitter.speedVar = 20;
        emitter.angle = 90;
        emitter.angleVar = 10;
        emitter.posVar = new Vec2(40, 20);
        emitter.startSize = 54;
        emitter.startSizeVar = 10;
        emitter.startColor = new Color4F(0.76f, 0.25f, 0.12f, 1);
        emitter.endColor = Color4F.BLACK;
        emitter.blendFunc = BlendFunc.ADDITIVE;
        emitter.emissionRate = totalParticles / emitter.life;
    }
}
