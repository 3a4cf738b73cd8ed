package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Scales a node to a size. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ScaleTo extends LinearAction {
    /** Creates a scaling to 1 that takes no time. */
    @Create
    public ScaleTo() {
        super(Tween.Property.SCALE);
        set(0, 1, 1);
    }

    /** Creates the action from its seconds and the scale. */
    public ScaleTo(float duration, float scale) {
        this();
        initWithDuration(duration, scale);
    }

    /** Creates the action from its seconds and the scale along each axis. */
    public ScaleTo(float duration, float scaleX, float scaleY) {
        this();
        initWithDuration(duration, scaleX, scaleY);
    }

    /** Takes the seconds and the scale. */
    @Create
    public final void initWithDuration(float duration, float scale) {
        set(duration, scale, scale);
    }

    /** Takes the seconds and the scale along each axis. */
    @Create
    public final void initWithDuration(float duration, float scaleX, float scaleY) {
        set(duration, scaleX, scaleY);
    }

    @Override
    final void aim(Tween tween, Node target) {
        tween.start(target.getScaleX(), target.getScaleY(), x, y);
    }
}
