package dev.copra.particle;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4F;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;
import dev.copra.render.SpriteFrame;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Seeds;
import dev.copra.scene.internal.Space;
import dev.copra.scene.internal.Stage;
import dev.copra.spi.Services;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Emits small pictures that move, change and die, all drawn in one call. It is read from a Particle Designer file, or
 * set up through its properties, which apply to the particles born afterwards. It runs while it is in the scene.
 */
@GameNode
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParticleSystem extends Node {
    /** The duration of a system that emits until it is stopped. */
    public static final float DURATION_INFINITY = -1;

    /** The end size of particles that keep their size. */
    public static final float START_SIZE_EQUAL_TO_END_SIZE = -1;

    /** The end radius of particles that keep their distance. */
    public static final float START_RADIUS_EQUAL_TO_END_RADIUS = -1;

    /** The most particles that one system can have. */
    public static final int MAX_PARTICLES = 1_000_000;

    /** How particles move. */
    public enum Mode {
        /** They are thrown, and pulled by gravity and around the emitter. */
        GRAVITY,
        /** They circle the emitter. */
        RADIUS
    }

    /** What particles do when their emitter moves. */
    public enum PositionType {
        /** They stay where they are in the world, which under a {@code Camera2D} is the camera's world. */
        FREE,
        /** They stay where they are in the emitter's parent. */
        RELATIVE,
        /** They move with it. */
        GROUPED
    }

    private final ParticleVisual look;
    private final float[] space = new float[6];
    private final float[] spare = new float[6];
    private PositionType positionType = PositionType.FREE;
    private boolean active = true;
    private boolean autoRemoveOnFinish;
    private float elapsed;

    /** Whether it was run ahead outside the scene, where it cannot know its place in the world. */
    private boolean unplaced;

    /** The part of a particle that the emission rate has earned so far. */
    private double owed;

    /** Creates a system with room for 150 soft white dots, which emits none until it has a rate, a life and a size. */
    @Create
    public ParticleSystem() {
        this(newLook(Stage.current().services));
    }

    /** Creates a system with room for so many particles. */
    public ParticleSystem(int totalParticles) {
        this();
        setTotalParticles(totalParticles);
    }

    /** Creates a system from a plist. */
    public ParticleSystem(String plistFile) {
        this();
        initWithFile(plistFile);
    }

    private ParticleSystem(ParticleVisual look) {
        super(look);
        this.look = look;
        look.space = this::writeSpace;
    }

    /**
     * Starts afresh from a plist, at the position that the file gives.
     *
     * @throws dev.copra.asset.AssetException if the file or its image is missing or wrong; the system is then as it was
     */
    @Create
    public final void initWithFile(String plistFile) {
        ParticleCache.Design design = getService(ParticleCache.class).get(plistFile);
        setTexture(design.texture());
        look.emitter = design.emitter();
        setPosition(design.position());
        resetSystem();
    }

    /** Starts afresh with room for so many particles, keeping the other properties. */
    @Create
    public final void initWithTotalParticles(int totalParticles) {
        setTotalParticles(totalParticles);
        resetSystem();
    }

    /** Stops emitting. The particles live out their lives. */
    public final void stopSystem() {
        look.checkThread();
        active = false;
        owed = 0;
    }

    /** Removes every particle and emits again, from the start of the duration. */
    public final void resetSystem() {
        keepAtMost(0);
        active = true;
        elapsed = 0;
        owed = 0;
    }

    /** Returns whether it is emitting. */
    public final boolean isActive() {
        return active;
    }

    /** Returns whether there is no room for another particle. */
    public final boolean isFull() {
        return getParticleCount() == getTotalParticles();
    }

    /** Returns how many particles are alive. */
    public final int getParticleCount() {
        return look.particles.count;
    }

    /** Returns how many particles can be alive at once. */
    public final int getTotalParticles() {
        return look.emitter.totalParticles;
    }

    /** Sets how many particles can be alive at once. The emission rate stays as it is. */
    public final void setTotalParticles(int totalParticles) {
        if (totalParticles < 0 || totalParticles > MAX_PARTICLES) {
            throw new IllegalArgumentException(
                    "A system has room for 0 to " + MAX_PARTICLES + " particles, not " + totalParticles + ".");
        }
        emitter().totalParticles = totalParticles;
        keepAtMost(totalParticles);
    }

    /** Makes the particles that are born from now on follow from a seed. Without one they follow from the game's. */
    public final void setSeed(long seed) {
        look.checkThread();
        look.particles.random = new SplittableRandom(seed);
    }

    /** Lets so many seconds pass at once, as for snow that should already be falling. */
    public final void simulate(float seconds) {
        if (!(seconds >= 0 && seconds <= 600)) {
            throw new IllegalArgumentException("A system can be run ahead by 0 to 600 seconds, not " + seconds + ".");
        }
        look.checkThread();
        unplaced = !isRunning();
        int steps = (int) Math.ceil(seconds * 30);
        for (int step = 0; step < steps; step++) {
            advance(seconds / steps);
        }
    }

    /** Returns whether it removes itself once it has stopped and its last particle has died. */
    public final boolean isAutoRemoveOnFinish() {
        return autoRemoveOnFinish;
    }

    /** Sets whether it removes itself once it has stopped and its last particle has died. */
    public final void setAutoRemoveOnFinish(boolean autoRemoveOnFinish) {
        this.autoRemoveOnFinish = autoRemoveOnFinish;
    }

    /** Returns how particles move. */
    public final Mode getEmitterMode() {
        return look.emitter.mode;
    }

    /** Sets how particles move. A change removes those that are alive. */
    public final void setEmitterMode(Mode mode) {
        if (mode != getEmitterMode()) {
            emitter().mode = mode;
            keepAtMost(0);
        }
    }

    /** Returns what particles do when their emitter moves; at first they are free. */
    public final PositionType getPositionType() {
        return positionType;
    }

    /** Sets what particles do when their emitter moves. A change removes those that are alive. */
    public final void setPositionType(PositionType positionType) {
        if (positionType != this.positionType) {
            keepAtMost(0);
            this.positionType = positionType;
        }
    }

    /** Returns the particles' texture. */
    public final Texture2D getTexture() {
        return look.frame().getTexture();
    }

    /** Paints particles with a whole texture. */
    public final void setTexture(Texture2D texture) {
        setTextureWithRect(texture, texture.getBounds());
    }

    /** Paints particles with a rectangle of a texture. */
    public final void setTextureWithRect(Texture2D texture, Rect rect) {
        setDisplayFrame(new SpriteFrame(texture, rect));
    }

    /** Paints particles with a frame, as it is stored: any trimmed margin is left out. */
    public final void setDisplayFrame(SpriteFrame frame) {
        look.checkThread();
        look.setFrame(frame);
    }

    /** Returns how particles mix with what lies behind. */
    public final BlendFunc getBlendFunc() {
        return look.emitter.blendFunc;
    }

    /** Sets how particles mix with what lies behind. */
    public final void setBlendFunc(BlendFunc blendFunc) {
        emitter().blendFunc = blendFunc;
        look.stale = true;
    }

    /** Returns whether particles add light. */
    public final boolean isBlendAdditive() {
        return getBlendFunc().equals(BlendFunc.ADDITIVE);
    }

    /** Sets whether particles add light, or cover what lies behind. */
    public final void setBlendAdditive(boolean additive) {
        setBlendFunc(additive ? BlendFunc.ADDITIVE : BlendFunc.ALPHA_PREMULTIPLIED);
    }

    /** Returns the seconds for which it emits, or {@link #DURATION_INFINITY}. */
    public final float getDuration() {
        return look.emitter.duration;
    }

    /** Sets the seconds for which it emits, or {@link #DURATION_INFINITY}. */
    public final void setDuration(float duration) {
        emitter().duration = duration;
    }

    /** Returns how many particles are born a second, while there is room. */
    public final float getEmissionRate() {
        return look.emitter.emissionRate;
    }

    /** Sets how many particles are born a second, while there is room. */
    public final void setEmissionRate(float emissionRate) {
        emitter().emissionRate = emissionRate;
    }

    /** Returns where particles are born, in the node's space. */
    public final Vec2 getSourcePosition() {
        return look.emitter.sourcePosition;
    }

    /** Sets where particles are born, in the node's space. */
    public final void setSourcePosition(Vec2 sourcePosition) {
        emitter().sourcePosition = sourcePosition;
    }

    /** Returns how far to either side of the source a particle may be born. */
    public final Vec2 getPosVar() {
        return look.emitter.posVar;
    }

    /** Sets how far to either side of the source a particle may be born. */
    public final void setPosVar(Vec2 posVar) {
        emitter().posVar = posVar;
    }

    /** Returns the seconds that a particle lives. */
    public final float getLife() {
        return look.emitter.life;
    }

    /** Sets the seconds that a particle lives. */
    public final void setLife(float life) {
        emitter().life = life;
    }

    /** Returns how far a particle may lie to either side of {@link #getLife}. */
    public final float getLifeVar() {
        return look.emitter.lifeVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getLife}. */
    public final void setLifeVar(float lifeVar) {
        emitter().lifeVar = lifeVar;
    }

    /** Returns the direction that a particle sets off in, in degrees anticlockwise from the x axis. */
    public final float getAngle() {
        return look.emitter.angle;
    }

    /** Sets the direction that a particle sets off in, in degrees anticlockwise from the x axis. */
    public final void setAngle(float angle) {
        emitter().angle = angle;
    }

    /** Returns how far a particle may lie to either side of {@link #getAngle}. */
    public final float getAngleVar() {
        return look.emitter.angleVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getAngle}. */
    public final void setAngleVar(float angleVar) {
        emitter().angleVar = angleVar;
    }

    /** Returns a particle's side at birth, in points. */
    public final float getStartSize() {
        return look.emitter.startSize;
    }

    /** Sets a particle's side at birth, in points. */
    public final void setStartSize(float startSize) {
        emitter().startSize = startSize;
    }

    /** Returns how far a particle may lie to either side of {@link #getStartSize}. */
    public final float getStartSizeVar() {
        return look.emitter.startSizeVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getStartSize}. */
    public final void setStartSizeVar(float startSizeVar) {
        emitter().startSizeVar = startSizeVar;
    }

    /** Returns a particle's side at death, or {@link #START_SIZE_EQUAL_TO_END_SIZE}. */
    public final float getEndSize() {
        return look.emitter.endSize;
    }

    /** Sets a particle's side at death, or {@link #START_SIZE_EQUAL_TO_END_SIZE}. */
    public final void setEndSize(float endSize) {
        emitter().endSize = endSize;
    }

    /** Returns how far a particle may lie to either side of {@link #getEndSize}. */
    public final float getEndSizeVar() {
        return look.emitter.endSizeVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getEndSize}. */
    public final void setEndSizeVar(float endSizeVar) {
        emitter().endSizeVar = endSizeVar;
    }

    /** Returns a particle's turn at birth, in degrees clockwise. */
    public final float getStartSpin() {
        return look.emitter.startSpin;
    }

    /** Sets a particle's turn at birth, in degrees clockwise. */
    public final void setStartSpin(float startSpin) {
        emitter().startSpin = startSpin;
    }

    /** Returns how far a particle may lie to either side of {@link #getStartSpin}. */
    public final float getStartSpinVar() {
        return look.emitter.startSpinVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getStartSpin}. */
    public final void setStartSpinVar(float startSpinVar) {
        emitter().startSpinVar = startSpinVar;
    }

    /** Returns a particle's turn at death. */
    public final float getEndSpin() {
        return look.emitter.endSpin;
    }

    /** Sets a particle's turn at death. */
    public final void setEndSpin(float endSpin) {
        emitter().endSpin = endSpin;
    }

    /** Returns how far a particle may lie to either side of {@link #getEndSpin}. */
    public final float getEndSpinVar() {
        return look.emitter.endSpinVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getEndSpin}. */
    public final void setEndSpinVar(float endSpinVar) {
        emitter().endSpinVar = endSpinVar;
    }

    /** Returns a particle's colour at birth. */
    public final Color4F getStartColor() {
        return look.emitter.startColor;
    }

    /** Sets a particle's colour at birth. */
    public final void setStartColor(Color4F startColor) {
        emitter().startColor = startColor;
    }

    /** Returns how far a particle may lie to either side of {@link #getStartColor}. */
    public final Color4F getStartColorVar() {
        return look.emitter.startColorVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getStartColor}. */
    public final void setStartColorVar(Color4F startColorVar) {
        emitter().startColorVar = startColorVar;
    }

    /** Returns a particle's colour at death. */
    public final Color4F getEndColor() {
        return look.emitter.endColor;
    }

    /** Sets a particle's colour at death. */
    public final void setEndColor(Color4F endColor) {
        emitter().endColor = endColor;
    }

    /** Returns how far a particle may lie to either side of {@link #getEndColor}. */
    public final Color4F getEndColorVar() {
        return look.emitter.endColorVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getEndColor}. */
    public final void setEndColorVar(Color4F endColorVar) {
        emitter().endColorVar = endColorVar;
    }

    // The gravity mode

    /** Returns the acceleration of every particle. */
    public final Vec2 getGravity() {
        return look.emitter.gravity;
    }

    /** Sets the acceleration of every particle. */
    public final void setGravity(Vec2 gravity) {
        emitter().gravity = gravity;
    }

    /** Returns a particle's speed at birth, in points a second. */
    public final float getSpeed() {
        return look.emitter.speed;
    }

    /** Sets a particle's speed at birth, in points a second. */
    public final void setSpeed(float speed) {
        emitter().speed = speed;
    }

    /** Returns how far a particle may lie to either side of {@link #getSpeed}. */
    public final float getSpeedVar() {
        return look.emitter.speedVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getSpeed}. */
    public final void setSpeedVar(float speedVar) {
        emitter().speedVar = speedVar;
    }

    /** Returns a particle's acceleration away from the emitter. */
    public final float getRadialAccel() {
        return look.emitter.radialAccel;
    }

    /** Sets a particle's acceleration away from the emitter. */
    public final void setRadialAccel(float radialAccel) {
        emitter().radialAccel = radialAccel;
    }

    /** Returns how far a particle may lie to either side of {@link #getRadialAccel}. */
    public final float getRadialAccelVar() {
        return look.emitter.radialAccelVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getRadialAccel}. */
    public final void setRadialAccelVar(float radialAccelVar) {
        emitter().radialAccelVar = radialAccelVar;
    }

    /** Returns a particle's acceleration anticlockwise around the emitter. */
    public final float getTangentialAccel() {
        return look.emitter.tangentialAccel;
    }

    /** Sets a particle's acceleration anticlockwise around the emitter. */
    public final void setTangentialAccel(float tangentialAccel) {
        emitter().tangentialAccel = tangentialAccel;
    }

    /** Returns how far a particle may lie to either side of {@link #getTangentialAccel}. */
    public final float getTangentialAccelVar() {
        return look.emitter.tangentialAccelVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getTangentialAccel}. */
    public final void setTangentialAccelVar(float tangentialAccelVar) {
        emitter().tangentialAccelVar = tangentialAccelVar;
    }

    /** Returns whether a particle is born turned the way that it goes. */
    public final boolean getRotationIsDir() {
        return look.emitter.rotationIsDir;
    }

    /** Sets whether a particle is born turned the way that it goes. */
    public final void setRotationIsDir(boolean rotationIsDir) {
        emitter().rotationIsDir = rotationIsDir;
    }

    // The radius mode

    /** Returns a particle's distance from the emitter at birth. */
    public final float getStartRadius() {
        return look.emitter.startRadius;
    }

    /** Sets a particle's distance from the emitter at birth. */
    public final void setStartRadius(float startRadius) {
        emitter().startRadius = startRadius;
    }

    /** Returns how far a particle may lie to either side of {@link #getStartRadius}. */
    public final float getStartRadiusVar() {
        return look.emitter.startRadiusVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getStartRadius}. */
    public final void setStartRadiusVar(float startRadiusVar) {
        emitter().startRadiusVar = startRadiusVar;
    }

    /** Returns a particle's distance at death, or {@link #START_RADIUS_EQUAL_TO_END_RADIUS}. */
    public final float getEndRadius() {
        return look.emitter.endRadius;
    }

    /** Sets a particle's distance at death, or {@link #START_RADIUS_EQUAL_TO_END_RADIUS}. */
    public final void setEndRadius(float endRadius) {
        emitter().endRadius = endRadius;
    }

    /** Returns how far a particle may lie to either side of {@link #getEndRadius}. */
    public final float getEndRadiusVar() {
        return look.emitter.endRadiusVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getEndRadius}. */
    public final void setEndRadiusVar(float endRadiusVar) {
        emitter().endRadiusVar = endRadiusVar;
    }

    /** Returns the degrees that a particle circles in a second. */
    public final float getRotatePerSecond() {
        return look.emitter.rotatePerSecond;
    }

    /** Sets the degrees that a particle circles in a second. */
    public final void setRotatePerSecond(float rotatePerSecond) {
        emitter().rotatePerSecond = rotatePerSecond;
    }

    /** Returns how far a particle may lie to either side of {@link #getRotatePerSecond}. */
    public final float getRotatePerSecondVar() {
        return look.emitter.rotatePerSecondVar;
    }

    /** Sets how far a particle may lie to either side of {@link #getRotatePerSecond}. */
    public final void setRotatePerSecondVar(float rotatePerSecondVar) {
        emitter().rotatePerSecondVar = rotatePerSecondVar;
    }

    @OnEnter
    @Hidden
    final void copraParticlesEntered() {
        if (unplaced) {
            unplaced = false;
            writeSpace(space);
            look.particles.moveOrigins(space[4], space[5]);
            look.stale = true;
        }
    }

    /** Runs after the usual updates, which move the emitter. */
    @OnUpdate(priority = 1)
    @Hidden
    final void copraParticlesUpdated(float dt) {
        advance(dt);
        if (autoRemoveOnFinish && !active && getParticleCount() == 0) {
            removeFromParent();
        }
    }

    final Emitter emitter() {
        look.checkThread();
        return look.emitter;
    }

    private void advance(float dt) {
        Emitter emitter = look.emitter;
        Particles particles = look.particles;
        if (active && dt > 0) {
            boolean endless = emitter.duration < 0;
            // Even the shortest duration emits for one frame, which is how editors make a burst.
            float emitting = endless || elapsed == 0 ? dt : Math.min(dt, emitter.duration - elapsed);
            int room = emitter.totalParticles - particles.count;
            owed = Math.min(room, owed + Math.max(0, emitter.emissionRate * (double) emitting));
            int born = (int) (owed + 1e-4);
            owed -= born;
            writeSpace(space);
            particles.emit(emitter, born, space[4], space[5]);
            elapsed += dt;
            active = endless || elapsed < emitter.duration;
        }
        look.stale |= particles.count > 0;
        particles.advance(emitter, dt);
    }

    private void keepAtMost(int count) {
        look.checkThread();
        look.particles.count = Math.min(look.particles.count, count);
        look.stale = true;
    }

    private void writeSpace(float[] matrix) {
        if (positionType == PositionType.GROUPED) {
            Arrays.fill(matrix, 0);
        } else {
            writeTransform(positionType == PositionType.RELATIVE ? Space.PARENT : Space.CAMERA, matrix, spare);
        }
    }

    private static ParticleVisual newLook(Services services) {
        Texture2D glow = ParticleTextures.glow(services.get(TextureCache.class));
        return new ParticleVisual(
                new Particles(services.get(Seeds.class).next()), new SpriteFrame(glow, glow.getBounds()));
    }
}
