package dev.copra.particle;

import dev.copra.math.Color4F;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;

/** How particles are born. Each value with a spread is drawn evenly from within that far on either side of it. */
final class Emitter {
    ParticleSystem.Mode mode = ParticleSystem.Mode.GRAVITY;
    int totalParticles = 150;
    float duration = ParticleSystem.DURATION_INFINITY;
    float emissionRate;
    Vec2 sourcePosition = Vec2.ZERO;
    Vec2 posVar = Vec2.ZERO;
    float life;
    float lifeVar;
    float angle;
    float angleVar;
    float startSize;
    float startSizeVar;
    float endSize;
    float endSizeVar;
    float startSpin;
    float startSpinVar;
    float endSpin;
    float endSpinVar;
    Color4F startColor = Color4F.WHITE;
    Color4F startColorVar = Color4F.CLEAR;
    Color4F endColor = Color4F.WHITE;
    Color4F endColorVar = Color4F.CLEAR;
    BlendFunc blendFunc = BlendFunc.ALPHA_PREMULTIPLIED;

    Vec2 gravity = Vec2.ZERO;
    float speed;
    float speedVar;
    float radialAccel;
    float radialAccelVar;
    float tangentialAccel;
    float tangentialAccelVar;
    boolean rotationIsDir;

    float startRadius;
    float startRadiusVar;
    float endRadius;
    float endRadiusVar;
    float rotatePerSecond;
    float rotatePerSecondVar;

    /** -1 where a file says that its editor's axes were the other way round, and otherwise 1. */
    float direction = 1;
}
