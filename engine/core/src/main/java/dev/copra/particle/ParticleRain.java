package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.math.Vec2;

/** Rain that falls from the top of the screen, all across it. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleRain extends ParticleSystem {
    /** Creates it with room for 1000 particles. */
    @Create
    public ParticleRain() {
        this(1000);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleRain(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 1, 0);
        emitter.emissionRate = 20;
        emitter.life = 4.5f;
        emitter.gravity = new Vec2(10, -10);
        emitter.speed = 130;
        emitter.speedVar = 30;
        emitter.radialAccelVar = 1;
        emitter.tangentialAccelVar = 1;
        emitter.angle = -90;
        emitter.angleVar = 5;
        emitter.posVar = new Vec2(getPositionX(), 0);
        emitter.startSize = 4;
        emitter.startSizeVar = 2;
        emitter.startColor = new Color4F(0.7f, 0.8f, 1, 1);
        emitter.endColor = new Color4F(0.7f, 0.8f, 1, 0.5f);
    }
}
