package dev.copra.render;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.platform.internal.CurrentGame;
import java.util.ArrayList;
import java.util.List;

/**
 * Pictures and their timing, for the action {@code Animate} to play. A frame shows for its delay units times the delay
 * per unit. Any number of actions can play one animation at once.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Animation implements Cloneable {
    /** The number of loops that outlasts any game. */
    public static final int LOOP_FOREVER = -1;

    private List<AnimationFrame> frames = new ArrayList<>();
    private float delayPerUnit;
    private int loops = 1;
    private boolean restoreOriginalFrame;

    /** Creates an animation with no frames and no delay. */
    @Create
    public Animation() {}

    /** Creates an animation that shows each picture for so many seconds. */
    public Animation(List<SpriteFrame> frames, float delay) {
        initWithSpriteFrames(frames, delay);
    }

    /** Creates an animation that shows each picture for so many seconds, and plays so many times. */
    public Animation(List<SpriteFrame> frames, float delay, int loops) {
        initWithSpriteFrames(frames, delay, loops);
    }

    /** Takes the pictures, with no delay yet. */
    @Create
    public final void initWithSpriteFrames(List<SpriteFrame> frames) {
        initWithSpriteFrames(frames, 0);
    }

    /** Takes the pictures, and the seconds for which each shows. */
    @Create
    public final void initWithSpriteFrames(List<SpriteFrame> frames, float delay) {
        initWithSpriteFrames(frames, delay, 1);
    }

    /** Takes the pictures, the seconds for which each shows, and how many times to play them. */
    @Create
    public final void initWithSpriteFrames(List<SpriteFrame> frames, float delay, int loops) {
        List<AnimationFrame> timed = new ArrayList<>();
        frames.forEach(frame -> timed.add(new AnimationFrame(frame, 1)));
        initWithAnimationFrames(timed, delay, loops);
    }

    /** Takes frames with delays of their own, the seconds of a unit, and how many times to play them. */
    @Create(plain = false)
    public final void initWithAnimationFrames(List<AnimationFrame> frames, float delayPerUnit, int loops) {
        checkedDelay(delayPerUnit);
        setLoops(loops);
        setFrames(frames);
        this.delayPerUnit = delayPerUnit;
    }

    /** Adds a picture that shows for one unit. */
    public final void addSpriteFrame(SpriteFrame frame) {
        frames.add(new AnimationFrame(frame, 1));
    }

    /** Adds the whole of an image file, to show for one unit. */
    public final void addSpriteFrameWithFile(String filename) {
        Texture2D texture = CurrentGame.service(TextureCache.class).addImage(filename);
        addSpriteFrameWithTexture(texture, texture.getBounds());
    }

    /** Adds a rectangle of a texture, to show for one unit. */
    public final void addSpriteFrameWithTexture(Texture2D texture, Rect rect) {
        addSpriteFrame(new SpriteFrame(texture, rect));
    }

    /** Returns the frames. The list cannot be changed, but the frames can. */
    public final List<AnimationFrame> getFrames() {
        return List.copyOf(frames);
    }

    /** Replaces the frames. */
    public final void setFrames(List<AnimationFrame> frames) {
        this.frames = new ArrayList<>(List.copyOf(frames));
    }

    /** Returns the sum of the frames' delay units. */
    public final float getTotalDelayUnits() {
        double total = 0;
        for (AnimationFrame frame : frames) {
            total += frame.getDelayUnits();
        }
        return (float) total;
    }

    /** Returns the seconds of one unit. */
    public final float getDelayPerUnit() {
        return delayPerUnit;
    }

    /** Sets the seconds of one unit. */
    public final void setDelayPerUnit(float delayPerUnit) {
        this.delayPerUnit = checkedDelay(delayPerUnit);
    }

    /** Returns the seconds of one loop. */
    public final float getDuration() {
        return getTotalDelayUnits() * delayPerUnit;
    }

    /** Returns how many times the frames are played. */
    public final int getLoops() {
        return loops;
    }

    /** Sets how many times the frames are played, which may be {@link #LOOP_FOREVER}. At first it is 1. */
    public final void setLoops(int loops) {
        if (loops < LOOP_FOREVER) {
            throw new IllegalArgumentException(
                    "An animation cannot play " + loops + " times. For no end, use Animation.LOOP_FOREVER.");
        }
        this.loops = loops;
    }

    /** Returns whether a sprite gets its earlier picture back when the animation ends or is stopped. */
    public final boolean getRestoreOriginalFrame() {
        return restoreOriginalFrame;
    }

    /** Sets whether a sprite gets its earlier picture back when the animation ends or is stopped. */
    public final void setRestoreOriginalFrame(boolean restore) {
        restoreOriginalFrame = restore;
    }

    /** Returns a copy with copies of the frames, which can be changed without changing this one. */
    @Override
    public final Animation clone() {
        try {
            Animation copy = (Animation) super.clone();
            copy.frames = new ArrayList<>(frames);
            copy.frames.replaceAll(AnimationFrame::clone);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    static float checkedDelay(float delay) {
        if (!(delay >= 0 && Float.isFinite(delay))) {
            throw new IllegalArgumentException("A delay must be finite and at least 0, not " + delay + ".");
        }
        return delay;
    }
}
