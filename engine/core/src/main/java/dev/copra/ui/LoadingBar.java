package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.math.Size;

/** A progress bar. It takes no input. Where an image is named, {@code #name} stands for a frame of a loaded sheet. */
@SuppressWarnings("this-escape")
@Scriptable(value = "ccui", properties = false)
public class LoadingBar extends Widget {
    /** The side that the bar grows from. */
    public enum Direction {
        LEFT,
        RIGHT
    }

    private final Bar bar = new Bar(this);
    private Direction direction = Direction.LEFT;
    private Size natural = Size.ZERO;
    private float percent;

    /** Creates an empty one with the default look, 240 by 16 points. */
    @Create
    public LoadingBar() {
        setTouchEnabled(false);
        setFocusEnabled(false);
        refit();
    }

    /** Creates one that shows a part of an image. */
    public LoadingBar(String image, float percent) {
        this();
        initWithTexture(image, percent);
    }

    /** Sets the image and how much of it shows. */
    @Create
    public final void initWithTexture(String image, float percent) {
        loadTexture(image);
        setPercent(percent);
    }

    /** Sets the image of the full bar. */
    public final void loadTexture(String image) {
        bar.fillImage = Frames.optional(this, image);
        refit();
    }

    /** Sets the image of the empty bar, which lies behind. */
    public final void loadBarTexture(String image) {
        bar.trackImage = Frames.optional(this, image);
        refit();
    }

    /** With true the image grows and keeps its corners; otherwise it is uncovered. */
    public final void setScale9Enabled(boolean enabled) {
        bar.sliced = enabled;
        requestLayout();
    }

    /** Sets the middle of the images, as {@link Scale9Sprite#setCapInsets} does. */
    public final void setCapInsets(Rect capInsets) {
        bar.capInsets = Scale9Sprite.checkInsets(capInsets);
        requestLayout();
    }

    /** Returns how full it is, from 0 to 100. */
    public final float getPercent() {
        return percent;
    }

    /** Sets how full it is. A value outside 0 to 100 counts as the nearer end, and NaN, as of 0 out of 0, as empty. */
    public final void setPercent(float percent) {
        float kept = percent > 0 ? Math.min(percent, 100) : 0;
        if (kept != this.percent) {
            this.percent = kept;
            requestLayout();
        }
    }

    /** Returns the side that it grows from. */
    public final Direction getDirection() {
        return direction;
    }

    /** Sets the side that it grows from. */
    public final void setDirection(Direction direction) {
        this.direction = direction;
        requestLayout();
    }

    @Override
    protected final void onLayout() {
        bar.layOut(getContentSize(), 0, percent / 100, direction == Direction.RIGHT);
    }

    private void refit() {
        natural = fit(natural, bar.naturalSize(new Size(240, 16)));
    }
}
