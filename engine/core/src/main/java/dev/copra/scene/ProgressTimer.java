package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import org.jspecify.annotations.Nullable;

/** Shows a percentage of a sprite, as a clock's sweep or as a bar. It is anchored at its centre. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ProgressTimer extends Node {
    /** How the sprite is revealed. */
    public enum Type {
        /** Clockwise from twelve, about the midpoint. */
        RADIAL,
        /** Outwards from the midpoint, along the axes that the change rate names. */
        BAR
    }

    private final ProgressVisual progress;

    /** Creates a radial timer at 0% with no sprite. */
    @Create
    public ProgressTimer() {
        this(new ProgressVisual());
    }

    /** Creates a radial timer at 0%. */
    public ProgressTimer(Sprite sprite) {
        this();
        setSprite(sprite);
    }

    private ProgressTimer(ProgressVisual progress) {
        super(progress);
        this.progress = progress;
        setAnchorPoint(0.5f, 0.5f);
    }

    /** Takes the sprite to show. */
    @Create
    public final void initWithSprite(Sprite sprite) {
        setSprite(sprite);
    }

    /** Returns the sprite, or null. */
    public final @Nullable Sprite getSprite() {
        return progress.sprite;
    }

    /** Shows a sprite's picture, flips, colour and blending, and takes its size. The sprite is not added anywhere. */
    public final void setSprite(Sprite sprite) {
        progress().sprite = sprite;
        setContentSize(sprite.getContentSize());
    }

    /** Returns how much shows, from 0 to 100. */
    public final float getPercentage() {
        return progress.percentage;
    }

    /** Sets how much shows, from 0 to 100. A value past either end counts as that end. */
    public final void setPercentage(float percentage) {
        progress().percentage = percentage > 0 ? Math.min(percentage, 100) : 0;
    }

    /** Returns how the sprite is revealed. */
    public final Type getType() {
        return progress.type;
    }

    /** Sets how the sprite is revealed. */
    public final void setType(Type type) {
        progress().type = type;
    }

    /** Returns the point that the picture grows from. */
    public final Vec2 getMidpoint() {
        return progress.midpoint;
    }

    /** Sets the point that the picture grows from, in fractions of it: (0, 0.5) for a bar that grows to the right. */
    public final void setMidpoint(Vec2 midpoint) {
        progress().midpoint = withinPicture(midpoint);
    }

    /** Returns how far a bar's width and height follow the percentage. */
    public final Vec2 getBarChangeRate() {
        return progress.barChangeRate;
    }

    /** Sets how far a bar's width and height follow the percentage: (1, 0) for one that keeps its height. */
    public final void setBarChangeRate(Vec2 rate) {
        progress().barChangeRate = withinPicture(rate);
    }

    /** Returns whether a radial timer goes anticlockwise. */
    public final boolean isReverseDirection() {
        return progress.reversed;
    }

    /** Sets whether a radial timer goes anticlockwise. */
    public final void setReverseDirection(boolean reversed) {
        progress().reversed = reversed;
    }

    private ProgressVisual progress() {
        checkThread();
        return progress;
    }

    private static Vec2 withinPicture(Vec2 fractions) {
        return new Vec2(Math.max(0, Math.min(fractions.x(), 1)), Math.max(0, Math.min(fractions.y(), 1)));
    }
}
