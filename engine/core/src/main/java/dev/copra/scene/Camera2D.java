package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Views;
import dev.copra.render.internal.Viewport;
import dev.copra.scene.internal.PreparingVisual;
import dev.copra.scene.internal.Space;
import dev.copra.scene.internal.Stage;
import dev.copra.scene.internal.Tween;
import org.jspecify.annotations.Nullable;

/**
 * A window on a world: its children are the world, and it moves, scales and turns them so that a point of theirs shows
 * in the middle of the screen. Add it straight to the scene, with whatever stays put, such as a score, beside it. It
 * sets its own position, scale and rotation, so touches and conversions between spaces need nothing special.
 */
@GameNode
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Camera2D extends Node {
    private final float[] matrix = new float[6];
    private final float[] spare = new float[6];
    private float lookX;
    private float lookY;
    private float zoom = 1;
    private float angle;
    private @Nullable Rect bounds;
    private @Nullable Node followed;
    private float lag;
    private boolean snapping;
    private float shakeSize;
    private float shakeSeconds;
    private float shakeLeft;

    /** Creates a camera that shows the world as if there were none. */
    @Create
    public Camera2D() {
        this(new PreparingVisual());
    }

    private Camera2D(PreparingVisual beforeDrawing) {
        super(beforeDrawing);
        beforeDrawing.setWork(() -> track(0));
        Rect screen = Stage.current().viewport.visible();
        lookX = screen.getMidX();
        lookY = screen.getMidY();
    }

    /** Returns the point of the world in the middle of the screen. */
    public final Vec2 getLookAt() {
        return new Vec2(lookX, lookY);
    }

    /** Puts a point of the world in the middle of the screen, as far as the bounds allow. */
    public final void lookAt(float x, float y) {
        lookX = x;
        lookY = y;
        apply();
    }

    /** Returns how many points of the design a point of the world takes. */
    public final float getZoom() {
        return zoom;
    }

    /** Sets how many points of the design a point of the world takes: 2 is twice as close. */
    public final void setZoom(float zoom) {
        if (!(zoom > 0 && Float.isFinite(zoom))) {
            throw new IllegalArgumentException("A camera's zoom must be finite and above 0, not " + zoom + ".");
        }
        this.zoom = zoom;
        apply();
    }

    /** Returns the camera's turn, in degrees clockwise. */
    public final float getAngle() {
        return angle;
    }

    /** Turns the camera clockwise, and so the picture anticlockwise. */
    public final void setAngle(float degrees) {
        angle = degrees;
        apply();
    }

    /** Returns the part of the world that the view stays inside, or null. */
    public final @Nullable Rect getBounds() {
        return bounds;
    }

    /** Keeps the unturned view inside a part of the world, or centred on one that is too small. Null frees it. */
    public final void setBounds(@Nullable Rect bounds) {
        this.bounds = bounds;
        apply();
    }

    /** Keeps looking at a node, starting now, whenever it lies under this camera. Null stops following. */
    public final void follow(@Nullable Node target) {
        follow(target, 0);
    }

    /** Keeps looking at a node, starting now, and then closes 63% of the gap to it in so many seconds. */
    public final void follow(@Nullable Node target, float lagSeconds) {
        if (!(lagSeconds >= 0)) {
            throw new IllegalArgumentException("A camera's lag must be at least 0 seconds, not " + lagSeconds + ".");
        }
        followed = target;
        lag = lagSeconds;
        track(Float.POSITIVE_INFINITY);
    }

    /** Sets whether the view moves by whole pixels only, which keeps pixel art from shimmering. */
    public final void setPixelSnapping(boolean snapping) {
        this.snapping = snapping;
        apply();
    }

    /** Shakes the view by up to so many points of the design, dying away over so many seconds. */
    public final void shake(float size, float seconds) {
        shakeSize = size;
        shakeSeconds = seconds;
        shakeLeft = seconds;
    }

    /** Returns the upright box around the part of the world that shows. */
    public final Rect getVisibleWorldRect() {
        return getWorldToNodeTransform().apply(stageOrCurrent().viewport.visible());
    }

    @OnUpdate(priority = Integer.MAX_VALUE)
    @Hidden
    final void advanceCamera(float dt) {
        shakeLeft = Math.max(0, shakeLeft - dt);
        track(dt);
    }

    private void track(float dt) {
        if (followed != null) {
            approach(followed, lag == 0 ? 1 : 1 - (float) Math.exp(-dt / lag));
        }
        apply();
    }

    /** Closes a part of the gap to a node, if that is in this camera's world. */
    private void approach(Node target, float closed) {
        float x = target.getPositionX();
        float y = target.getPositionY();
        for (Node above = target.parent; !equals(above); above = above.parent) {
            if (above == null) {
                return;
            }
            Transforms.write(above, Space.PARENT, matrix, spare);
            float outerX = matrix[0] * x + matrix[2] * y + matrix[4];
            y = matrix[1] * x + matrix[3] * y + matrix[5];
            x = outerX;
        }
        lookX = Tween.between(lookX, x, closed);
        lookY = Tween.between(lookY, y, closed);
    }

    private void apply() {
        Viewport viewport = stageOrCurrent().viewport;
        Rect screen = viewport.visible();
        if (bounds != null) {
            lookX = Views.confine(lookX, bounds.getMidX(), bounds.width() - screen.width() / zoom);
            lookY = Views.confine(lookY, bounds.getMidY(), bounds.height() - screen.height() / zoom);
        }
        float sin = (float) Math.sin(Math.toRadians(angle));
        float cos = (float) Math.cos(Math.toRadians(angle));
        // Two unrelated frequencies look random, and leave the game's random numbers alone.
        float shake = shakeLeft > 0 ? shakeSize * shakeLeft / shakeSeconds : 0;
        float x = screen.getMidX() - zoom * (cos * lookX - sin * lookY) + shake * (float) Math.sin(shakeLeft * 97);
        float y = screen.getMidY() - zoom * (sin * lookX + cos * lookY) + shake * (float) Math.cos(shakeLeft * 71);
        if (snapping) {
            x = Math.round(x * viewport.pixelScale()) / viewport.pixelScale();
            y = Math.round(y * viewport.pixelScale()) / viewport.pixelScale();
        }
        // Setting the same values would have the whole world's vertices written again.
        if (x != getPositionX() || y != getPositionY() || zoom != getScale() || -angle != getRotation()) {
            setPosition(x, y);
            setScale(zoom);
            setRotation(-angle);
        }
    }
}
