package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Multiplies a node's scale. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ScaleBy extends LinearAction {
    /** Creates a scaling by 1 that takes no time. */
    @Create
    public ScaleBy() {
        super(Tween.Property.SCALE);
        set(0, 1, 1);
    }

    /** Creates the action from its seconds and the factor. */
    public ScaleBy(float duration, float factor) {
        this();
        initWithDuration(duration, factor);
    }

    /** Creates the action from its seconds and the factor along each axis. */
    public ScaleBy(float duration, float factorX, float factorY) {
        this();
        initWithDuration(duration, factorX, factorY);
    }

    /** Takes the seconds and the factor. */
    @Create
    public final void initWithDuration(float duration, float factor) {
        set(duration, factor, factor);
    }

    /** Takes the seconds and the factor along each axis. */
    @Create
    public final void initWithDuration(float duration, float factorX, float factorY) {
        set(duration, factorX, factorY);
    }

    @Override
    public ScaleBy reverse() {
        if (x == 0 || y == 0) {
            throw new UnsupportedOperationException("A ScaleBy of 0 has no reverse. Use ScaleTo to grow back.");
        }
        return new ScaleBy(getDuration(), 1 / x, 1 / y);
    }

    @Override
    final void aim(Tween tween, Node target) {
        float fromX = target.getScaleX();
        float fromY = target.getScaleY();
        tween.start(fromX, fromY, fromX * x, fromY * y);
    }
}
