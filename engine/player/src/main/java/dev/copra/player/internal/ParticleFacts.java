package dev.copra.player.internal;

import dev.copra.particle.ParticleSystem;
import java.util.List;

/** What the engine reads from a particle file. A value that varies is a pair: its middle, and how far it strays. */
final class ParticleFacts {
    private ParticleFacts() {}

    static Facts of(ParticleSystem system) {
        Facts facts = Facts.ofKind("particles")
                .with("mode", system.getEmitterMode())
                .with("totalParticles", system.getTotalParticles())
                .with("duration", system.getDuration())
                .with("emissionRate", system.getEmissionRate())
                .with("textureSize", system.getTexture().getContentSize())
                .with(
                        "blend",
                        List.of(
                                system.getBlendFunc().src(),
                                system.getBlendFunc().dst()))
                .with("position", List.of(system.getPosition(), system.getPosVar()))
                .with("life", List.of(system.getLife(), system.getLifeVar()))
                .with("angle", List.of(system.getAngle(), system.getAngleVar()))
                .with("startSize", List.of(system.getStartSize(), system.getStartSizeVar()))
                .with("endSize", List.of(system.getEndSize(), system.getEndSizeVar()))
                .with("startSpin", List.of(system.getStartSpin(), system.getStartSpinVar()))
                .with("endSpin", List.of(system.getEndSpin(), system.getEndSpinVar()))
                .with("startColor", List.of(system.getStartColor(), system.getStartColorVar()))
                .with("endColor", List.of(system.getEndColor(), system.getEndColorVar()));
        if (system.getEmitterMode() == ParticleSystem.Mode.GRAVITY) {
            return facts.with("gravity", system.getGravity())
                    .with("speed", List.of(system.getSpeed(), system.getSpeedVar()))
                    .with("radialAccel", List.of(system.getRadialAccel(), system.getRadialAccelVar()))
                    .with("tangentialAccel", List.of(system.getTangentialAccel(), system.getTangentialAccelVar()));
        }
        return facts.with("startRadius", List.of(system.getStartRadius(), system.getStartRadiusVar()))
                .with("endRadius", List.of(system.getEndRadius(), system.getEndRadiusVar()))
                .with("rotatePerSecond", List.of(system.getRotatePerSecond(), system.getRotatePerSecondVar()));
    }
}
