package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color3B;
import dev.copra.render.BlendFunc;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import org.jspecify.annotations.Nullable;

/**
 * A fading trail behind its own position. Add it beside the thing that it follows, not under it, and move it by
 * position or by actions; leave it unturned and unscaled. A texture's width goes across the trail, its top at the tail.
 */
@GameNode
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class MotionStreak extends Node {
    private final Ribbon ribbon;

    /** Creates a white trail, one point wide, that fades in a second. */
    @Create
    public MotionStreak() {
        this(new Ribbon());
    }

    /** Creates a trail of plain colour; see {@link #initWithFade(float, float, float, Color3B)}. */
    public MotionStreak(float fade, float minSegment, float stroke, Color3B color) {
        this();
        initWithFade(fade, minSegment, stroke, color);
    }

    /** Creates a trail painted with an image file. */
    public MotionStreak(float fade, float minSegment, float stroke, Color3B color, String filename) {
        this();
        initWithFade(fade, minSegment, stroke, color, filename);
    }

    private MotionStreak(Ribbon ribbon) {
        super(ribbon);
        this.ribbon = ribbon;
    }

    /**
     * Starts a trail of plain colour.
     *
     * @param fade the seconds that each part takes to vanish
     * @param minSegment how far the node must move for the trail to grow; below 0, a fifth of the stroke
     * @param stroke the width in points
     */
    @Create
    public final void initWithFade(float fade, float minSegment, float stroke, Color3B color) {
        if (!(fade > 0)) {
            throw new IllegalArgumentException("A trail's fade must take more than 0 seconds, not " + fade + ".");
        }
        reset();
        ribbon.fadeSeconds = fade;
        ribbon.shortestSegment = minSegment < 0 ? stroke / 5 : minSegment;
        ribbon.stroke = stroke;
        ribbon.texture = null;
        setColor(color);
    }

    /** Starts a trail painted with an image file. */
    @Create
    public final void initWithFade(float fade, float minSegment, float stroke, Color3B color, String filename) {
        initWithFade(
                fade, minSegment, stroke, color, getService(TextureCache.class).addImage(filename));
    }

    /** Starts a trail painted with a texture. */
    @Create
    public final void initWithFade(float fade, float minSegment, float stroke, Color3B color, Texture2D texture) {
        initWithFade(fade, minSegment, stroke, color);
        setTexture(texture);
    }

    /** Erases the trail, as before a jump to somewhere else. */
    public final void reset() {
        ribbon().clear();
    }

    /** Returns the width in points. */
    public final float getStroke() {
        return ribbon.stroke;
    }

    /** Sets the width in points. */
    public final void setStroke(float stroke) {
        ribbon().stroke = stroke;
    }

    /** Returns the texture, or null. */
    public final @Nullable Texture2D getTexture() {
        return ribbon.texture;
    }

    /** Sets the texture, or with null a plain colour. */
    public final void setTexture(@Nullable Texture2D texture) {
        ribbon().texture = texture;
    }

    /** Returns how the trail mixes with what lies behind. */
    public final BlendFunc getBlendFunc() {
        return ribbon.blendFunc;
    }

    /** Sets how the trail mixes with what lies behind. */
    public final void setBlendFunc(BlendFunc blendFunc) {
        ribbon().blendFunc = blendFunc;
    }

    /** Runs last, to see where the frame's other updates have put the node. */
    @OnUpdate(priority = Integer.MAX_VALUE)
    @Hidden
    final void advanceMotionStreak(float dt) {
        ribbon.advance(dt, getPositionX(), getPositionY());
    }

    @OnCleanup
    @Hidden
    final void eraseMotionStreak() {
        ribbon.clear();
    }

    private Ribbon ribbon() {
        checkThread();
        return ribbon;
    }
}
