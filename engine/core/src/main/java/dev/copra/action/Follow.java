package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.internal.Views;
import dev.copra.render.internal.Viewport;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Moves a layer so that one of its children stays in the middle of the design, until that child stops running. For
 * zoom, lag and shaking, see {@code Camera2D}.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Follow extends Action {
    private @Nullable Node followed;
    private @Nullable Rect bounds;
    private @Nullable Viewport viewport;

    /** Creates one that follows nothing. */
    @Create
    public Follow() {}

    /** Creates one that follows a node anywhere. */
    public Follow(Node followed) {
        initWithTarget(followed);
    }

    /** Creates one that shows nothing outside a part of the layer. */
    public Follow(Node followed, Rect bounds) {
        initWithTarget(followed, bounds);
    }

    /** Takes the node to follow. */
    @Create
    public final void initWithTarget(Node followed) {
        initWithTarget(followed, Rect.ZERO);
    }

    /** Takes the node to follow, and the part of the layer that may show; an empty one means all of it. */
    @Create
    public final void initWithTarget(Node followed, Rect bounds) {
        this.followed = followed;
        this.bounds = bounds.equals(Rect.ZERO) ? null : bounds;
    }

    @Override
    protected final void onStart(Node target) {
        viewport = Stage.current().viewport;
    }

    @Override
    public final void step(float dt) {
        Node layer = getTarget();
        if (layer == null || followed == null || viewport == null) {
            return;
        }
        Size screen = viewport.design();
        float x = followed.getPositionX();
        float y = followed.getPositionY();
        if (bounds != null) {
            x = Views.confine(x, bounds.getMidX(), bounds.width() - screen.width());
            y = Views.confine(y, bounds.getMidY(), bounds.height() - screen.height());
        }
        layer.setPosition(screen.width() / 2 - x, screen.height() / 2 - y);
    }

    @Override
    public final boolean isDone() {
        return followed == null || !followed.isRunning();
    }

    @Override
    public Follow clone() {
        return (Follow) super.clone();
    }
}
