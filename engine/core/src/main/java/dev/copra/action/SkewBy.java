package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Slants a node further by two angles. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class SkewBy extends LinearAction {
    /** Creates one with both values 0, that takes no time. */
    @Create
    public SkewBy() {
        super(Tween.Property.SKEW);
    }

    /** Creates the action from its seconds and the angles. */
    public SkewBy(float duration, float degreesX, float degreesY) {
        this();
        initWithDuration(duration, degreesX, degreesY);
    }

    /** Takes the seconds and the angles. */
    @Create
    public final void initWithDuration(float duration, float degreesX, float degreesY) {
        set(duration, degreesX, degreesY);
    }

    @Override
    public SkewBy reverse() {
        return new SkewBy(getDuration(), -x, -y);
    }

    @Override
    final void aim(Tween tween, Node target) {
        float fromX = target.getSkewX();
        float fromY = target.getSkewY();
        tween.start(fromX, fromY, fromX + x, fromY + y);
    }
}
