package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;

/** A string of coloured beads that winds outwards. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleSpiral extends ParticleSystem {
    /** Creates it with room for 500 particles. */
    @Create
    public ParticleSpiral() {
        this(500);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleSpiral(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 0.5f, 0);
        emitter.life = 12;
        emitter.speed = 150;
        emitter.radialAccel = -380;
        emitter.tangentialAccel = 45;
        emitter.angle = 90;
        emitter.startSize = 20;
        emitter.startColor = new Color4F(0.5f, 0.5f, 0.5f, 1);
        emitter.startColorVar = new Color4F(0.5f, 0.5f, 0.5f, 0);
        emitter.endColor = new Color4F(0.5f, 0.5f, 0.5f, 1);
        emitter.endColorVar = new Color4F(0.5f, 0.5f, 0.5f, 0);
        emitter.emissionRate = totalParticles / emitter.life;
    }
}
