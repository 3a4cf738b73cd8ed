package dev.copra.scene;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;
import dev.copra.render.GLProgramState;
import dev.copra.render.SpriteFrame;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.render.internal.Polygon;
import org.jspecify.annotations.Nullable;

/**
 * A picture, anchored at its centre. Rectangles of a texture are in points from its top left. Giving a sprite another
 * content size stretches the picture.
 *
 * <p>Whatever takes a file name throws {@code AssetException} if the file is missing or damaged, and leaves the sprite
 * as it was.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Sprite extends Node {
    /** Creates a sprite of no size that shows nothing. */
    @Create
    public Sprite() {
        super(new QuadVisual());
        setAnchorPoint(0.5f, 0.5f);
    }

    /** Creates a sprite of a PNG or JPEG file or, for {@code "#name"}, of the cached frame with that name. */
    public Sprite(String filename) {
        this();
        initWithFile(filename);
    }

    /** Creates a sprite of a rectangle of a file. */
    public Sprite(String filename, Rect rect) {
        this();
        initWithFile(filename, rect);
    }

    /** Creates a sprite of a texture. */
    public Sprite(Texture2D texture) {
        this();
        initWithTexture(texture);
    }

    /** Creates a sprite of a rectangle of a texture. */
    public Sprite(Texture2D texture, Rect rect) {
        this();
        initWithTexture(texture, rect);
    }

    /** Creates a sprite of a frame. */
    public Sprite(SpriteFrame frame) {
        this();
        initWithSpriteFrame(frame);
    }

    /** Shows a PNG or JPEG file or, for {@code "#name"}, the cached frame with that name. */
    @Create
    public final void initWithFile(String filename) {
        if (filename.startsWith("#")) {
            initWithSpriteFrameName(filename.substring(1));
        } else {
            initWithTexture(load(filename));
        }
    }

    /** Shows a rectangle of a file. */
    @Create
    public final void initWithFile(String filename, Rect rect) {
        initWithTexture(load(filename), rect);
    }

    /** Shows a whole texture. */
    @Create
    public final void initWithTexture(Texture2D texture) {
        Size size = texture.getContentSize();
        show(texture, texture.getBounds(), false, Vec2.ZERO, size, null);
    }

    /** Shows a rectangle of a texture. */
    @Create
    public final void initWithTexture(Texture2D texture, Rect rect) {
        initWithTexture(texture, rect, false);
    }

    /** Shows a rectangle of a texture that may be stored a quarter turn clockwise. */
    @Create
    public final void initWithTexture(Texture2D texture, Rect rect, boolean rotated) {
        initWithSpriteFrame(new SpriteFrame(texture, rect, rotated, Vec2.ZERO, rect.size()));
    }

    /** Shows a frame, and takes its anchor point if it has one. */
    @Create
    public final void initWithSpriteFrame(SpriteFrame frame) {
        show(
                frame.getTexture(),
                frame.getRect(),
                frame.isRotated(),
                frame.getOffset(),
                frame.getOriginalSize(),
                frame.getPolygon());
        Vec2 anchor = frame.getAnchorPoint();
        if (anchor != null) {
            setAnchorPoint(anchor);
        }
    }

    /** Shows the cached frame with a name. */
    @Create(plain = false)
    public final void initWithSpriteFrameName(String name) {
        initWithSpriteFrame(getService(SpriteFrameCache.class).requireSpriteFrame(name));
    }

    /** Shows a whole file, and takes its size. */
    public final void setTexture(String filename) {
        initWithTexture(load(filename));
    }

    /** Shows the same rectangle of another texture; a sprite that had no size shows all of it. Null is plain white. */
    public final void setTexture(@Nullable Texture2D texture) {
        if (texture != null && quad().rect.equals(Rect.ZERO)) {
            initWithTexture(texture);
        } else {
            checkThread();
            quad().texture = texture;
            quad().repaint();
        }
    }

    /** Returns the texture, or null for a sprite that has none. */
    public final @Nullable Texture2D getTexture() {
        return quad().texture;
    }

    /** Shows another rectangle of the texture, and takes its size. Without a texture it is plain white. */
    public final void setTextureRect(Rect rect) {
        Texture2D texture = getTexture();
        if (texture == null) {
            show(null, rect, false, Vec2.ZERO, rect.size(), null);
        } else {
            initWithTexture(texture, rect);
        }
    }

    /** Returns the rectangle of the texture that shows. */
    public final Rect getTextureRect() {
        return quad().rect;
    }

    /** Returns whether the rectangle is stored a quarter turn clockwise. */
    public final boolean isTextureRectRotated() {
        return quad().rotated;
    }

    /** Returns where a trimmed picture's bottom left lies in the untrimmed one, with any flip applied. */
    public final Vec2 getOffsetPosition() {
        QuadVisual quad = quad();
        return new Vec2(
                (quad.originalSize.width() - quad.rect.width()) / 2 + (quad.flippedX ? -1 : 1) * quad.offset.x(),
                (quad.originalSize.height() - quad.rect.height()) / 2 + (quad.flippedY ? -1 : 1) * quad.offset.y());
    }

    /** Shows a frame, and takes its size. */
    public final void setSpriteFrame(SpriteFrame frame) {
        initWithSpriteFrame(frame);
    }

    /** Shows the cached frame with a name, and takes its size. */
    public final void setSpriteFrame(String name) {
        initWithSpriteFrameName(name);
    }

    /** Returns what shows as a frame, or null for a sprite with no texture. */
    public final @Nullable SpriteFrame getSpriteFrame() {
        QuadVisual quad = quad();
        return quad.texture == null
                ? null
                : new SpriteFrame(quad.texture, quad.rect, quad.rotated, quad.offset, quad.originalSize)
                        .withPolygon(quad.polygon);
    }

    /** Returns whether the picture is mirrored from left to right. */
    public final boolean isFlippedX() {
        return quad().flippedX;
    }

    /** Mirrors the picture from left to right. Unlike a negative scale, this leaves the children alone. */
    public final void setFlippedX(boolean flipped) {
        checkThread();
        quad().flippedX = flipped;
        quad().repaint();
    }

    /** Returns whether the picture is upside down. */
    public final boolean isFlippedY() {
        return quad().flippedY;
    }

    /** Turns the picture upside down. Unlike a negative scale, this leaves the children alone. */
    public final void setFlippedY(boolean flipped) {
        checkThread();
        quad().flippedY = flipped;
        quad().repaint();
    }

    /** Returns how the picture mixes with what lies behind. */
    public final BlendFunc getBlendFunc() {
        return quad().blendFunc;
    }

    /** Sets how the picture mixes with what lies behind. */
    public final void setBlendFunc(BlendFunc blendFunc) {
        checkThread();
        quad().blendFunc = blendFunc;
        quad().repaint();
    }

    /** Returns the sprite's own shader, or null. */
    public final @Nullable GLProgramState getGLProgramState() {
        return quad().programState;
    }

    /** Draws the picture with a shader, in a draw call of its own, or with null in the usual way. */
    public final void setGLProgramState(@Nullable GLProgramState programState) {
        checkThread();
        quad().programState = programState;
        quad().repaint();
    }

    private void show(
            @Nullable Texture2D texture,
            Rect rect,
            boolean rotated,
            Vec2 offset,
            Size originalSize,
            @Nullable Polygon polygon) {
        checkThread();
        QuadVisual quad = quad();
        quad.texture = texture;
        quad.rect = rect;
        quad.rotated = rotated;
        quad.offset = offset;
        quad.originalSize = originalSize;
        quad.polygon = polygon;
        setContentSize(originalSize);
    }

    private Texture2D load(String filename) {
        return getService(TextureCache.class).addImage(filename);
    }

    final QuadVisual quad() {
        return (QuadVisual) requireNonNull(visual);
    }
}
