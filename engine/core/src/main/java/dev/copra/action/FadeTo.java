package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Stretch;
import dev.copra.scene.internal.Tween;
import org.jspecify.annotations.Nullable;

/** Changes a node's opacity to a value. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class FadeTo extends ActionInterval {
    private int opacity;
    private int from;
    private int to;

    /** For a reverse: the fade whose starting opacity this one returns to. */
    private @Nullable FadeTo undoing;

    /** Creates a fade to clear that takes no time. */
    @Create
    public FadeTo() {}

    /** Creates a fade over so many seconds to an opacity from 0 to 255. */
    public FadeTo(float duration, int opacity) {
        initWithDuration(duration, opacity);
    }

    /** Takes the seconds, and the opacity from 0 to 255. */
    @Create
    public final void initWithDuration(float duration, int opacity) {
        if (opacity < 0 || opacity > 255) {
            throw new IllegalArgumentException("An opacity goes from 0 to 255, unlike " + opacity + ".");
        }
        setDuration(duration);
        this.opacity = opacity;
        from = 255 - opacity;
    }

    @Override
    protected final void onStart(Node target) {
        from = target.getOpacity();
        to = undoing == null ? opacity : undoing.from;
    }

    @Override
    public final void update(float time) {
        target().setOpacity((int) Tween.between(from, to, time));
    }

    /** Returns a copy that is not running. That of a reverse forgets what it undid, and fades right in or out. */
    @Override
    public FadeTo clone() {
        FadeTo copy = (FadeTo) super.clone();
        copy.undoing = null;
        return copy;
    }

    @Override
    final boolean describe(Stretch next, double start, double length) {
        return next.fade(from, to, start, length);
    }

    /** Makes this fade end where another last started. */
    final void undo(FadeTo other) {
        undoing = other;
    }
}
