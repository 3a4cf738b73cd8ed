package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.math.Vec2;

/** Snow that falls from the top of the screen, all across it. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleSnow extends ParticleSystem {
    /** Creates it with room for 700 particles. */
    @Create
    public ParticleSnow() {
        this(700);
    }

    /** Creates it with room for so many particles. */
    @Create("TotalParticles")
    public ParticleSnow(int totalParticles) {
        super(totalParticles);
        Emitter emitter = Presets.place(this, 1, 10);
        emitter.emissionRate = 10;
        emitter.life = 45;
        emitter.lifeVar = 15;
        emitter.gravity = new Vec2(0, -1);
        emitter.speed = 5;
        emitter.speedVar = 1;
        emitter.radialAccelVar = 1;
        emitter.tangentialAccelVar = 1;
        emitter.angle = -90;
        emitter.angleVar = 5;
        emitter.posVar = new Vec2(getPositionX(), 0);
        emitter.startSize = 10;
        emitter.startSizeVar = 5;
        emitter.endColor = new Color4F(1, 1, 1, 0);
    }
}
