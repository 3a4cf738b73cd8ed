package dev.copra.render;

import dev.copra.annotations.Create;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.CurrentGame;
import dev.copra.render.internal.Polygon;
import org.jspecify.annotations.Nullable;

/** A picture within a texture, as a sprite sheet holds it: perhaps turned, perhaps trimmed. Immutable, in points. */
@Scriptable(value = "cc", properties = false)
public final class SpriteFrame {
    private final Texture2D texture;
    private final Rect rect;
    private final boolean rotated;
    private final Vec2 offset;
    private final Size originalSize;
    private final @Nullable Vec2 anchorPoint;
    private final @Nullable Polygon polygon;

    /** Creates a frame of a rectangle of an image file, measured from its top left. */
    @Create
    public SpriteFrame(String filename, Rect rect) {
        this(filename, rect, false, Vec2.ZERO, rect.size());
    }

    /** Creates a frame of an image file that a packer has turned or trimmed. */
    @Create
    public SpriteFrame(String filename, Rect rect, boolean rotated, Vec2 offset, Size originalSize) {
        this(CurrentGame.service(TextureCache.class).addImage(filename), rect, rotated, offset, originalSize);
    }

    /** Creates a frame of a rectangle, measured from the texture's top left. */
    @Create("Texture")
    public SpriteFrame(Texture2D texture, Rect rect) {
        this(texture, rect, false, Vec2.ZERO, rect.size());
    }

    /**
     * Creates a frame that a packer has turned or trimmed.
     *
     * @param rect its top left in the texture, and its upright width and height
     * @param rotated whether it is stored a quarter turn clockwise
     * @param offset the centre of the trimmed picture minus that of the untrimmed one, y up
     * @param originalSize the size before trimming
     */
    @Create("Texture")
    public SpriteFrame(Texture2D texture, Rect rect, boolean rotated, Vec2 offset, Size originalSize) {
        if (!(Math.min(rect.width(), rect.height()) >= 0 && Float.isFinite(rect.getMaxX() + rect.getMaxY()))) {
            throw new IllegalArgumentException("A frame needs a finite rectangle with no negative side, unlike " + rect
                    + ". To mirror a sprite, use setFlippedX or setFlippedY.");
        }
        this.texture = texture;
        this.rect = rect;
        this.rotated = rotated;
        this.offset = offset;
        this.originalSize = originalSize;
        anchorPoint = null;
        polygon = null;
    }

    private SpriteFrame(SpriteFrame frame, @Nullable Vec2 anchorPoint, @Nullable Polygon polygon) {
        texture = frame.texture;
        rect = frame.rect;
        rotated = frame.rotated;
        offset = frame.offset;
        originalSize = frame.originalSize;
        this.anchorPoint = anchorPoint;
        this.polygon = polygon;
    }

    /** Returns a copy that gives an anchor point to each sprite that shows it. */
    public SpriteFrame withAnchorPoint(Vec2 anchorPoint) {
        return new SpriteFrame(this, anchorPoint, polygon);
    }

    /** Returns whether the frame gives an anchor point to each sprite that shows it. */
    public boolean hasAnchorPoint() {
        return anchorPoint != null;
    }

    /** Returns that anchor point, as a fraction of the untrimmed size, or null. */
    public @Nullable Vec2 getAnchorPoint() {
        return anchorPoint;
    }

    /** Returns the texture that holds the picture. */
    public Texture2D getTexture() {
        return texture;
    }

    /** Returns the picture's top left in the texture, and its upright size. */
    public Rect getRect() {
        return rect;
    }

    /** Returns whether the picture is stored a quarter turn clockwise. */
    public boolean isRotated() {
        return rotated;
    }

    /** Returns the centre of the trimmed picture minus that of the untrimmed one. */
    public Vec2 getOffset() {
        return offset;
    }

    /** Returns the size before trimming. */
    public Size getOriginalSize() {
        return originalSize;
    }

    /** For the engine: returns a copy that shows only a part of its rectangle or, for null, all of it. */
    @Hidden
    public SpriteFrame withPolygon(@Nullable Polygon polygon) {
        return new SpriteFrame(this, anchorPoint, polygon);
    }

    /** For the engine: returns the part of the rectangle that shows, or null if all of it does. */
    @Hidden
    public @Nullable Polygon getPolygon() {
        return polygon;
    }
}
