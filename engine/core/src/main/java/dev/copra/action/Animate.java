package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.render.Animation;
import dev.copra.render.AnimationFrame;
import dev.copra.render.SpriteFrame;
import dev.copra.render.Texture2D;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays an {@link Animation} on a sprite, with the frames and timing that the animation had when it was given. A frame
 * with user info is announced as it shows, even if a long step jumps over it.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Animate extends ActionInterval {
    /** The name of the custom event whose user data is a {@link FrameDisplayed}. */
    public static final String EVENT_FRAME_DISPLAYED = "CCAnimationFrameDisplayedNotification";

    /** What -1 loops are to cocos2d-x, which counts them without a sign. */
    private static final long ENDLESS_LOOPS = 0xFFFF_FFFFL;

    /** The most loops whose frames one step announces, or an endless animation of no length would never return. */
    private static final int MAX_LOOPS_IN_A_STEP = 1000;

    /** Says that a frame with user info has begun to show. It is posted by its type too, for an {@code @OnEvent} hook. */
    public record FrameDisplayed(Sprite target, Map<String, Object> userInfo) {}

    private Animation animation = new Animation();
    private AnimationFrame[] frames = {};

    /** Where each frame ends, in units from the start of its loop. */
    private double[] ends = {};

    private long loops;
    private boolean announces;
    private int current;

    /** The furthest frame that this run has reached, counting on through the loops. */
    private long reached;

    private @Nullable Runnable restore;

    /** Creates an action that plays nothing. */
    @Create
    public Animate() {}

    /** Creates an action that plays an animation. */
    public Animate(Animation animation) {
        initWithAnimation(animation);
    }

    /** Takes the animation. */
    @Create
    public final void initWithAnimation(Animation animation) {
        Objects.requireNonNull(
                animation, "The animation is null. AnimationCache.requireAnimation tells which name is wrong.");
        stop();
        this.animation = animation;
        loops = animation.getLoops() == Animation.LOOP_FOREVER ? ENDLESS_LOOPS : animation.getLoops();
        setDuration(animation.getDuration() * (float) loops);
        frames = animation.getFrames().stream().map(AnimationFrame::clone).toArray(AnimationFrame[]::new);
        ends = new double[frames.length];
        announces = false;
        for (int i = 0; i < frames.length; i++) {
            ends[i] = (i == 0 ? 0 : ends[i - 1]) + frames[i].getDelayUnits();
            announces |= !frames[i].getUserInfo().isEmpty();
        }
    }

    /** Returns the animation. */
    public final Animation getAnimation() {
        return animation;
    }

    /** Takes another animation and its duration. A run in progress stops. */
    public final void setAnimation(Animation animation) {
        initWithAnimation(animation);
    }

    /** Returns the index of the frame that shows, or 0 before the first does. */
    public final int getCurrentFrameIndex() {
        return current;
    }

    @Override
    protected final void onStart(Node target) {
        if (!(target instanceof Sprite sprite)) {
            stop();
            throw new IllegalArgumentException("Animate changes a sprite's picture, and " + target + " is no Sprite.");
        }
        current = 0;
        reached = -1;
        restore = animation.getRestoreOriginalFrame() ? restorer(sprite) : null;
    }

    @Override
    protected final void onStop(Node target) {
        Runnable pending = restore;
        restore = null;
        if (pending != null) {
            pending.run();
        }
    }

    @Override
    public final void update(float time) {
        if (frames.length == 0 || loops == 0) {
            return;
        }
        Sprite sprite = (Sprite) target();
        long position = positionAt(time);
        int run = getRunNumber();
        if (announces) {
            reached = Math.max(reached, position - (long) MAX_LOOPS_IN_A_STEP * frames.length);
            while (reached < position) {
                AnimationFrame frame = show(sprite, reached + 1);
                if (!frame.getUserInfo().isEmpty()) {
                    announce(new FrameDisplayed(sprite, frame.getUserInfo()));
                    if (getRunNumber() != run) {
                        return;
                    }
                }
            }
        }
        if (reached < position || current != position % frames.length) {
            show(sprite, position);
        }
    }

    /** Returns an action that plays the frames from last to first. */
    @Override
    public Animate reverse() {
        List<AnimationFrame> backwards = new ArrayList<>(List.of(frames));
        Collections.reverse(backwards);
        Animation reversed = animation.clone();
        reversed.setFrames(backwards);
        Animate reverse = new Animate(reversed.clone());
        reverse.loops = loops;
        reverse.setDuration(getDuration());
        return reverse;
    }

    @Override
    public Animate clone() {
        Animate copy = (Animate) super.clone();
        copy.restore = null;
        copy.current = 0;
        return copy;
    }

    /** Returns the frame for a time, counting on through the loops. An easing may take time backwards or past the ends. */
    private long positionAt(float time) {
        double progress = Math.max(0, time) * (1.0 + SLACK) * (double) loops;
        if (progress >= (double) loops) {
            return loops * frames.length - 1;
        }
        long loop = (long) progress;
        double units = (progress - (double) loop) * ends[ends.length - 1];
        int index = current > 0 && units < ends[current - 1] ? 0 : current;
        while (index < ends.length - 1 && units >= ends[index]) {
            index++;
        }
        return loop * frames.length + index;
    }

    private AnimationFrame show(Sprite sprite, long position) {
        reached = Math.max(reached, position);
        current = (int) (position % frames.length);
        sprite.setSpriteFrame(frames[current].getSpriteFrame());
        return frames[current];
    }

    private static void announce(FrameDisplayed event) {
        EventDispatcher events = event.target().getService(EventDispatcher.class);
        events.dispatchCustomEvent(EVENT_FRAME_DISPLAYED, event);
        events.post(event);
    }

    private Runnable restorer(Sprite sprite) {
        SpriteFrame original = sprite.getSpriteFrame();
        Rect rect = sprite.getTextureRect();
        Vec2 anchor = sprite.getAnchorPoint();
        return () -> {
            if (original != null) {
                sprite.setSpriteFrame(original);
            } else {
                sprite.setTexture((Texture2D) null);
                sprite.setTextureRect(rect);
            }
            if (Arrays.stream(frames).anyMatch(frame -> frame.getSpriteFrame().hasAnchorPoint())) {
                sprite.setAnchorPoint(anchor);
            }
        };
    }
}
