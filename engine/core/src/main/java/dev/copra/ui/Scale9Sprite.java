package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.render.BlendFunc;
import dev.copra.render.SpriteFrame;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A picture that takes any content size with its corners unchanged: its edges stretch one way and its middle both ways.
 * Below the size of its corners, they shrink together.
 *
 * <p>The <i>cap insets</i> are the rectangle of the middle, from the top left of the untrimmed picture. {@link Rect#ZERO}
 * stands for the middle third.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Scale9Sprite extends Node {
    private final SliceVisual slices;

    /** Creates one that shows nothing. */
    @Create
    public Scale9Sprite() {
        this(new SliceVisual());
    }

    /** Shows an image file, or for {@code #name} a frame of a loaded sheet. */
    public Scale9Sprite(String filename) {
        this(filename, Rect.ZERO);
    }

    /** Shows an image file or a {@code #name}, with the given middle. */
    public Scale9Sprite(String filename, Rect capInsets) {
        this();
        initWithSpriteFrame(Frames.named(this, filename), capInsets);
    }

    /** Shows a frame, with the given middle. */
    public Scale9Sprite(SpriteFrame frame, Rect capInsets) {
        this();
        initWithSpriteFrame(frame, capInsets);
    }

    private Scale9Sprite(SliceVisual slices) {
        super(slices);
        this.slices = slices;
        setAnchorPoint(0.5f, 0.5f);
    }

    /** Shows an image file, or for {@code #name} a frame of a loaded sheet, at its own size. */
    @Create
    public final void initWithFile(String filename) {
        initWithSpriteFrame(Frames.named(this, filename));
    }

    /** Shows a rectangle of an image file; {@link Rect#ZERO} stands for all of it. */
    @Create
    public final void initWithFile(String filename, Rect rect) {
        initWithFile(filename, rect, Rect.ZERO);
    }

    /** Shows a rectangle of an image file, with the given middle. */
    @Create
    public final void initWithFile(String filename, Rect rect, Rect capInsets) {
        initWithSpriteFrame(
                rect.equals(Rect.ZERO) ? Frames.named(this, filename) : new SpriteFrame(filename, rect), capInsets);
    }

    /** Shows a frame at its own size. */
    @Create
    public final void initWithSpriteFrame(SpriteFrame frame) {
        initWithSpriteFrame(frame, Rect.ZERO);
    }

    /** Shows a frame at its own size, with the given middle. */
    @Create
    public final void initWithSpriteFrame(SpriteFrame frame, Rect capInsets) {
        slices.checkThread();
        slices.middle = middleOf(frame.getOriginalSize(), capInsets);
        slices.frame = frame;
        slices.capScale = 1;
        setContentSize(frame.getOriginalSize());
    }

    /** Shows a frame of a loaded sheet. */
    @Create(plain = false)
    public final void initWithSpriteFrameName(String name) {
        initWithSpriteFrameName(name, Rect.ZERO);
    }

    /** Shows a frame of a loaded sheet, with the given middle. */
    @Create(plain = false)
    public final void initWithSpriteFrameName(String name, Rect capInsets) {
        initWithSpriteFrame(Frames.named(this, "#" + name), capInsets);
    }

    /** Returns the frame that it shows, or null. */
    public final @Nullable SpriteFrame getSpriteFrame() {
        return slices.frame;
    }

    /** Shows another frame, and keeps the content size if it has one. */
    public final void setSpriteFrame(SpriteFrame frame, Rect capInsets) {
        Size size = getContentSize();
        initWithSpriteFrame(frame, capInsets);
        if (!size.equals(Size.ZERO)) {
            setContentSize(size);
        }
    }

    /** Returns the size of the untrimmed picture. */
    public final Size getOriginalSize() {
        return slices.frame == null ? Size.ZERO : slices.frame.getOriginalSize();
    }

    /** The same as {@link #setContentSize(Size)}. */
    public final void setPreferredSize(Size size) {
        setContentSize(size);
    }

    /** Returns the rectangle of the middle. */
    public final Rect getCapInsets() {
        return slices.middle;
    }

    /** Sets the rectangle of the middle. What of it lies outside the picture is left out. */
    public final void setCapInsets(Rect capInsets) {
        slices.checkThread();
        slices.middle = middleOf(getOriginalSize(), capInsets);
        slices.repaint();
    }

    /** Sets the middle by the widths of the four borders. */
    public final void setInsets(float left, float top, float right, float bottom) {
        Size whole = getOriginalSize();
        setCapInsets(new Rect(left, top, whole.width() - left - right, whole.height() - top - bottom));
    }

    /** Returns whether the corners keep their size. */
    public final boolean isScale9Enabled() {
        return slices.sliced;
    }

    /** With false, the whole picture stretches evenly. */
    public final void setScale9Enabled(boolean enabled) {
        slices.checkThread();
        slices.sliced = enabled;
        slices.repaint();
    }

    /** Returns whether left and right are swapped. */
    public final boolean isFlippedX() {
        return slices.flippedX;
    }

    /** Swaps the picture's left and right. */
    public final void setFlippedX(boolean flipped) {
        slices.checkThread();
        slices.flippedX = flipped;
        slices.repaint();
    }

    /** Returns whether top and bottom are swapped. */
    public final boolean isFlippedY() {
        return slices.flippedY;
    }

    /** Swaps the picture's top and bottom. */
    public final void setFlippedY(boolean flipped) {
        slices.checkThread();
        slices.flippedY = flipped;
        slices.repaint();
    }

    /** Returns how it mixes with what lies behind. */
    public final BlendFunc getBlendFunc() {
        return slices.blendFunc;
    }

    /** Sets how it mixes with what lies behind. */
    public final void setBlendFunc(BlendFunc blendFunc) {
        slices.checkThread();
        slices.blendFunc = blendFunc;
        slices.repaint();
    }

    /** Sets how many points the corners take for each of the picture's. */
    final void setCapScale(float scale) {
        slices.capScale = scale;
        slices.repaint();
    }

    /** Shows only what lies between two fractions of the picture's width. */
    final void setShownPart(float from, float to) {
        slices.setShownPart(from, to);
    }

    static Rect checkInsets(Rect insets) {
        float least = Math.min(Math.min(insets.x(), insets.y()), Math.min(insets.width(), insets.height()));
        if (!(least >= 0)) {
            throw new IllegalArgumentException("Cap insets are the rectangle of a picture's middle, from its top left,"
                    + " so no part may be negative, unlike " + insets + ".");
        }
        return insets;
    }

    private static Rect middleOf(Size whole, Rect insets) {
        if (checkInsets(insets).equals(Rect.ZERO)) {
            return new Rect(whole.width() / 3, whole.height() / 3, whole.width() / 3, whole.height() / 3);
        }
        float x = Math.min(insets.x(), whole.width());
        float y = Math.min(insets.y(), whole.height());
        return new Rect(
                x, y, Math.min(insets.width(), whole.width() - x), Math.min(insets.height(), whole.height() - y));
    }
}
