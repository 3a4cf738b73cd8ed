package dev.copra.particle;

import dev.copra.asset.internal.Value;
import dev.copra.math.Color4F;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;

/** Maps the plist that Particle Designer and its kin write to an emitter. */
final class EmitterFile {
    private EmitterFile() {}

    static Emitter read(Value file) {
        if (!file.has("maxParticles")) {
            throw file.error("it is not a particle file, since it has no maxParticles");
        }
        Emitter emitter = new Emitter();
        emitter.totalParticles = whole(file.get("maxParticles"), 0, ParticleSystem.MAX_PARTICLES);
        emitter.duration = file.get("duration").asFloat(ParticleSystem.DURATION_INFINITY);
        emitter.life = number(file, "particleLifespan");
        emitter.lifeVar = number(file, "particleLifespanVariance");
        emitter.emissionRate = emitter.life > 0 ? emitter.totalParticles / emitter.life : Float.POSITIVE_INFINITY;
        emitter.angle = number(file, "angle");
        emitter.angleVar = number(file, "angleVariance");
        emitter.posVar = point(file, "sourcePositionVariance");
        emitter.startSize = number(file, "startParticleSize");
        emitter.startSizeVar = number(file, "startParticleSizeVariance");
        emitter.endSize = number(file, "finishParticleSize");
        emitter.endSizeVar = number(file, "finishParticleSizeVariance");
        emitter.startSpin = number(file, "rotationStart");
        emitter.startSpinVar = number(file, "rotationStartVariance");
        emitter.endSpin = number(file, "rotationEnd");
        emitter.endSpinVar = number(file, "rotationEndVariance");
        emitter.startColor = color(file, "startColor");
        emitter.startColorVar = color(file, "startColorVariance");
        emitter.endColor = color(file, "finishColor");
        emitter.endColorVar = color(file, "finishColorVariance");
        emitter.blendFunc = new BlendFunc(
                factor(file.get("blendFuncSource"), emitter.blendFunc.src()),
                factor(file.get("blendFuncDestination"), emitter.blendFunc.dst()));
        emitter.direction = number(file, "yCoordFlipped") < 0 ? -1 : 1;
        if (file.has("emitterType") && whole(file.get("emitterType"), 0, 1) == 1) {
            emitter.mode = ParticleSystem.Mode.RADIUS;
        }
        readMotion(file, emitter);
        return emitter;
    }

    /** Returns where the editor had the emitter. */
    static Vec2 position(Value file) {
        return point(file, "sourcePosition");
    }

    private static void readMotion(Value file, Emitter emitter) {
        emitter.gravity = point(file, "gravity");
        emitter.speed = number(file, "speed");
        emitter.speedVar = number(file, "speedVariance");
        emitter.radialAccel = number(file, "radialAcceleration");
        emitter.radialAccelVar = number(file, "radialAccelVariance");
        emitter.tangentialAccel = number(file, "tangentialAcceleration");
        emitter.tangentialAccelVar = number(file, "tangentialAccelVariance");
        emitter.rotationIsDir = file.get("rotationIsDir").asBoolean(false);
        emitter.startRadius = number(file, "maxRadius");
        emitter.startRadiusVar = number(file, "maxRadiusVariance");
        emitter.endRadius = number(file, "minRadius");
        emitter.endRadiusVar = number(file, "minRadiusVariance");
        emitter.rotatePerSecond = number(file, "rotatePerSecond");
        emitter.rotatePerSecondVar = number(file, "rotatePerSecondVariance");
    }

    private static float number(Value file, String key) {
        return file.get(key).asFloat(0);
    }

    /** Editors write counts as reals, straight from a slider. */
    private static int whole(Value value, int least, int most) {
        double number = value.asDouble();
        if (number < least || number >= most + 1) {
            throw value.expected("a number from " + least + " to " + most);
        }
        return (int) number;
    }

    private static Vec2 point(Value file, String prefix) {
        return new Vec2(number(file, prefix + "x"), number(file, prefix + "y"));
    }

    private static Color4F color(Value file, String prefix) {
        return new Color4F(
                number(file, prefix + "Red"),
                number(file, prefix + "Green"),
                number(file, prefix + "Blue"),
                number(file, prefix + "Alpha"));
    }

    private static BlendFunc.Factor factor(Value value, BlendFunc.Factor fallback) {
        double number = value.asDouble(fallback.glValue());
        for (BlendFunc.Factor factor : BlendFunc.Factor.values()) {
            if (factor.glValue() == number) {
                return factor;
            }
        }
        throw value.expected("an OpenGL blend factor: 0, 1, or 768 to 776");
    }
}
