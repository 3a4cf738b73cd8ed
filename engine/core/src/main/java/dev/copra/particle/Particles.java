package dev.copra.particle;

import dev.copra.math.Color4F;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The live particles of a system, oldest first, in one array of floats. */
final class Particles {
    /** From 0 at birth to 1 at death. Whatever changes over a life is kept as a start and a change. */
    static final int AGE = 0;

    static final int AGEING = 1;
    static final int X = 2;
    static final int Y = 3;

    /** Where the emitter stood at birth. */
    static final int ORIGIN = 4;

    static final int SIZE = 6;
    static final int SPIN = 8;
    static final int RED = 10;
    static final int GREEN = 12;
    static final int BLUE = 14;
    static final int ALPHA = 16;

    // These four mean one thing in each mode.
    private static final int VELOCITY = 18;
    private static final int RADIAL = 20;
    private static final int TANGENTIAL = 21;
    private static final int RADIUS = 18;
    private static final int ANGLE = 20;
    private static final int TURNING = 21;

    static final int STRIDE = 22;

    float[] data = new float[0];
    int count;
    SplittableRandom random;

    Particles(SplittableRandom random) {
        this.random = random;
    }

    /** Returns a value that is kept as a start and a change, at a particle's age. */
    float current(int particle, int field) {
        return data[particle + field] + data[particle + field + 1] * data[particle + AGE];
    }

    void emit(Emitter emitter, int born, float originX, float originY) {
        if ((count + born) * STRIDE > data.length) {
            data = Arrays.copyOf(data, Math.min(emitter.totalParticles, 2 * (count + born)) * STRIDE);
        }
        for (int i = 0; i < born; i++) {
            int at = count++ * STRIDE;
            data[at + ORIGIN] = originX;
            data[at + ORIGIN + 1] = originY;
            chooseLooks(emitter, at);
            chooseMotion(emitter, at);
        }
    }

    /** Makes every particle as if it had been born with the emitter at a point. */
    void moveOrigins(float x, float y) {
        for (int at = 0; at < count * STRIDE; at += STRIDE) {
            data[at + ORIGIN] = x;
            data[at + ORIGIN + 1] = y;
        }
    }

    /** Ages and moves every particle. The dead are dropped and the rest keep their order, so that none flickers. */
    void advance(Emitter emitter, float dt) {
        boolean falling = emitter.mode == ParticleSystem.Mode.GRAVITY;
        int kept = 0;
        for (int from = 0; from < count * STRIDE; from += STRIDE) {
            float age = data[from + AGE] + data[from + AGEING] * dt;
            if (!(age < 1)) {
                continue;
            }
            if (kept != from) {
                System.arraycopy(data, from, data, kept, STRIDE);
            }
            data[kept + AGE] = age;
            if (falling) {
                fall(emitter, kept, dt);
            } else {
                circle(emitter, kept, dt);
            }
            kept += STRIDE;
        }
        count = kept / STRIDE;
    }

    private void fall(Emitter emitter, int at, float dt) {
        float x = data[at + X];
        float y = data[at + Y];
        float pullX = emitter.gravity.x();
        float pullY = emitter.gravity.y();
        float radial = data[at + RADIAL];
        float tangential = data[at + TANGENTIAL];
        if ((radial != 0 || tangential != 0) && x * x + y * y > 0) {
            float distance = (float) Math.sqrt(x * x + y * y);
            pullX += (x * radial - y * tangential) / distance;
            pullY += (y * radial + x * tangential) / distance;
        }
        data[at + VELOCITY] += pullX * dt;
        data[at + VELOCITY + 1] += pullY * dt;
        data[at + X] = x + data[at + VELOCITY] * dt * emitter.direction;
        data[at + Y] = y + data[at + VELOCITY + 1] * dt * emitter.direction;
    }

    private void circle(Emitter emitter, int at, float dt) {
        data[at + ANGLE] += data[at + TURNING] * dt;
        float radius = current(at, RADIUS);
        data[at + X] = -(float) Math.cos(data[at + ANGLE]) * radius;
        data[at + Y] = -(float) Math.sin(data[at + ANGLE]) * radius * emitter.direction;
    }

    private void chooseLooks(Emitter emitter, int at) {
        data[at + AGE] = 0;
        data[at + AGEING] = 1 / Math.max(0, spread(emitter.life, emitter.lifeVar));
        float size = Math.max(0, spread(emitter.startSize, emitter.startSizeVar));
        boolean steady = emitter.endSize == ParticleSystem.START_SIZE_EQUAL_TO_END_SIZE;
        span(at + SIZE, size, steady ? size : Math.max(0, spread(emitter.endSize, emitter.endSizeVar)));
        span(at + SPIN, spread(emitter.startSpin, emitter.startSpinVar), spread(emitter.endSpin, emitter.endSpinVar));
        Color4F start = emitter.startColor;
        Color4F startVar = emitter.startColorVar;
        Color4F end = emitter.endColor;
        Color4F endVar = emitter.endColorVar;
        span(at + RED, channel(start.r(), startVar.r()), channel(end.r(), endVar.r()));
        span(at + GREEN, channel(start.g(), startVar.g()), channel(end.g(), endVar.g()));
        span(at + BLUE, channel(start.b(), startVar.b()), channel(end.b(), endVar.b()));
        span(at + ALPHA, channel(start.a(), startVar.a()), channel(end.a(), endVar.a()));
    }

    private void chooseMotion(Emitter emitter, int at) {
        data[at + X] = spread(emitter.sourcePosition.x(), emitter.posVar.x());
        data[at + Y] = spread(emitter.sourcePosition.y(), emitter.posVar.y());
        float degrees = spread(emitter.angle, emitter.angleVar);
        float angle = (float) Math.toRadians(degrees);
        if (emitter.mode == ParticleSystem.Mode.RADIUS) {
            float radius = spread(emitter.startRadius, emitter.startRadiusVar);
            boolean steady = emitter.endRadius == ParticleSystem.START_RADIUS_EQUAL_TO_END_RADIUS;
            span(at + RADIUS, radius, steady ? radius : spread(emitter.endRadius, emitter.endRadiusVar));
            data[at + ANGLE] = angle;
            data[at + TURNING] = (float) Math.toRadians(spread(emitter.rotatePerSecond, emitter.rotatePerSecondVar));
            return;
        }
        float speed = spread(emitter.speed, emitter.speedVar);
        data[at + VELOCITY] = (float) Math.cos(angle) * speed;
        data[at + VELOCITY + 1] = (float) Math.sin(angle) * speed;
        data[at + RADIAL] = spread(emitter.radialAccel, emitter.radialAccelVar);
        data[at + TANGENTIAL] = spread(emitter.tangentialAccel, emitter.tangentialAccelVar);
        if (emitter.rotationIsDir) {
            data[at + SPIN] = speed < 0 ? 180 - degrees : -degrees;
        }
    }

    private void span(int at, float start, float end) {
        data[at] = start;
        data[at + 1] = end - start;
    }

    private float channel(float value, float spread) {
        return Math.max(0, Math.min(spread(value, spread), 1));
    }

    private float spread(float value, float spread) {
        return spread == 0 ? value : value + spread * (float) (2 * random.nextDouble() - 1);
    }
}
