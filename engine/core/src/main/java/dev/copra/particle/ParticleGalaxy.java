package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.render.BlendFunc;

/** A blue whirl. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleGalaxy extends ParticleSystem {
    /** Creates it with room for 200 particles. */
    @Create
    public ParticleGalaxy() {
        this(200);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleGalaxy(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 0.5f, 0);
        emitter.life = 4;
        emitter.lifeVar = 1;
        emitter.speed = 60;
        emitter.speedVar = 10;
        emitter.radialAccel = -80;
        emitter.tangentialAccel = 80;
        emitter.angle = 90;
        emitter.angleVar = 360;
        emitter.startSize = 37;
        emitter.startSizeVar = 10;
        emitter.startColor = new Color4F(0.12f, 0.25f, 0.76f, 1);
        emitter.endColor = Color4F.BLACK;
        emitter.blendFunc = BlendFunc.ADDITIVE;
        emitter.emissionRate = totalParticles / emitter.life;
    }
}
