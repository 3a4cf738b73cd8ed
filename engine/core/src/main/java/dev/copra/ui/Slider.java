package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.event.Touch;
import dev.copra.math.Color3B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.render.SpriteFrame;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A knob that picks a whole number from 0 to a maximum. With the focus, left and right move it. Where an image is named,
 * {@code #name} stands for a frame of a loaded sheet, and "" for none.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "ccui", properties = false)
public class Slider extends Widget {
    /** What the player did. */
    public enum EventType {
        ON_PERCENTAGE_CHANGED,
        ON_SLIDEBALL_DOWN,
        ON_SLIDEBALL_UP,
        ON_SLIDEBALL_CANCEL
    }

    private static final int KNOB_RADIUS = 12;
    private static final float TRACK_HEIGHT = 8;

    private final Bar bar = new Bar(this);
    private final Scale9Sprite knob = new Scale9Sprite();
    private final StateImages images = new StateImages(this);
    private Size natural = Size.ZERO;
    private int percent;
    private int maxPercent = 100;
    private int percentBeforeTouch;
    private int step;
    private @Nullable IntConsumer onChanged;
    private @Nullable BiConsumer<Slider, EventType> listener;

    /** Creates one at 0 with the default look, 240 by 36 points. */
    @Create
    public Slider() {
        addPart(knob);
        refit();
    }

    /** Creates one with the default look that reports each value that the player picks. */
    public Slider(int percent, IntConsumer onChanged) {
        this();
        setPercent(percent);
        setOnChanged(onChanged);
    }

    /** Sets the images of the track and the knob. */
    @Create
    public final void initWithImages(String barImage, String knobImage) {
        loadBarTexture(barImage);
        loadSlidBallTextures(knobImage, "", "");
    }

    /** Sets the image of the track. */
    public final void loadBarTexture(String image) {
        bar.trackImage = Frames.optional(this, image);
        refit();
    }

    /** Sets the image of the full track, which shows up to the knob. */
    public final void loadProgressBarTexture(String image) {
        bar.fillImage = Frames.optional(this, image);
        refit();
    }

    /** Sets the knob's image in each state. A state with none shows the normal image. */
    public final void loadSlidBallTextures(String normalImage, String pressedImage, String disabledImage) {
        images.load(normalImage, pressedImage, disabledImage);
        refit();
    }

    /** With true, the track's images keep their corners at any width. */
    public final void setScale9Enabled(boolean enabled) {
        bar.sliced = enabled;
        requestLayout();
    }

    /** Sets the middle of the track's images, as {@link Scale9Sprite#setCapInsets} does. */
    public final void setCapInsets(Rect capInsets) {
        bar.capInsets = Scale9Sprite.checkInsets(capInsets);
        requestLayout();
    }

    /** Returns the value. */
    public final int getPercent() {
        return percent;
    }

    /** Sets the value, kept between 0 and the maximum. Listeners hear only of the player's changes. */
    public final void setPercent(int percent) {
        int kept = Math.max(0, Math.min(percent, maxPercent));
        if (kept != this.percent) {
            this.percent = kept;
            requestLayout();
        }
    }

    /** Returns the value at the right end. It starts at 100. */
    public final int getMaxPercent() {
        return maxPercent;
    }

    /** Sets the value at the right end. */
    public final void setMaxPercent(int maxPercent) {
        this.maxPercent = atLeastOne("maximum", maxPercent);
        setPercent(percent);
        requestLayout();
    }

    /** Sets how far a key or the d-pad moves the value. Until then it is a twentieth of the maximum, and at least 1. */
    public final void setStep(int step) {
        this.step = atLeastOne("step", step);
    }

    /** Sets who hears each value that the player picks. */
    public final void setOnChanged(@Nullable IntConsumer callback) {
        onChanged = callback;
    }

    /** Sets who hears of presses and changes, in place of any former listener. */
    public final void addEventListener(@Nullable BiConsumer<Slider, EventType> listener) {
        this.listener = listener;
    }

    @Override
    protected final void onTouch(Touch touch) {
        setHighlighted(touchId != NO_TOUCH);
        Touch.Phase phase = touch.getPhase();
        if (phase == Touch.Phase.BEGAN) {
            percentBeforeTouch = percent;
            report(EventType.ON_SLIDEBALL_DOWN);
        }
        if (phase == Touch.Phase.CANCELLED) {
            pick(percentBeforeTouch);
            report(EventType.ON_SLIDEBALL_CANCEL);
            return;
        }
        pick(Math.round((convertTouchToNodeSpace(touch).x() - margin()) / travel() * maxPercent));
        if (phase == Touch.Phase.ENDED) {
            report(EventType.ON_SLIDEBALL_UP);
        }
    }

    @Override
    protected final boolean onNavigate(Direction direction) {
        long moved = percent + (long) direction.x * (step > 0 ? step : Math.max(1, maxPercent / 20));
        pick((int) Math.min(moved, maxPercent));
        return direction.x != 0;
    }

    @Override
    protected final void onLayout() {
        Size size = getContentSize();
        float fraction = (float) percent / maxPercent;
        float thickness = bar.naturalSize(new Size(0, TRACK_HEIGHT)).height();
        float x = margin() + fraction * travel();
        bar.layOut(size, Math.max(0, size.height() - thickness) / 2, x / Math.max(1, size.width()), false);
        SpriteFrame image = images.shown();
        if (image == null) {
            ui.shapes.shape(knob, KNOB_RADIUS, 0);
            knob.setContentSize(2 * KNOB_RADIUS, 2 * KNOB_RADIUS);
            knob.setColor(isEnabled() ? Color3B.WHITE : Shapes.DIMMED);
        } else {
            Frames.show(knob, image, false, Rect.ZERO);
        }
        knob.setScale(images.showsState() ? 1 : isHighlighted() ? 1.2f : isHovered() ? 1.1f : 1);
        knob.setPosition(x, size.height() / 2);
    }

    @Override
    final boolean keepsDrag(int touch, boolean horizontal) {
        return horizontal && touch == touchId;
    }

    /** The knob stays inside the box, where it can be touched. */
    private float margin() {
        return images.normal == null
                ? KNOB_RADIUS
                : images.normal.getOriginalSize().width() / 2;
    }

    private float travel() {
        return Math.max(1, getContentSize().width() - 2 * margin());
    }

    private void pick(int value) {
        int before = percent;
        setPercent(value);
        if (percent != before) {
            if (onChanged != null) {
                onChanged.accept(percent);
            }
            report(EventType.ON_PERCENTAGE_CHANGED);
        }
    }

    private void report(EventType type) {
        if (listener != null) {
            listener.accept(this, type);
        }
    }

    private void refit() {
        Size track = bar.naturalSize(new Size(240, TRACK_HEIGHT));
        float knobHeight = images.normal == null
                ? 3 * KNOB_RADIUS
                : images.normal.getOriginalSize().height();
        natural = fit(natural, new Size(track.width(), Math.max(track.height(), knobHeight)));
    }

    private static int atLeastOne(String what, int value) {
        if (value < 1) {
            throw new IllegalArgumentException("A slider's " + what + " must be at least 1, not " + value + ".");
        }
        return value;
    }
}
