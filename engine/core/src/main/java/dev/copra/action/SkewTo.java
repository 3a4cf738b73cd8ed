package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Slants a node to two angles. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class SkewTo extends LinearAction {
    /** Creates one with both values 0, that takes no time. */
    @Create
    public SkewTo() {
        super(Tween.Property.SKEW);
    }

    /** Creates the action from its seconds and the angles. */
    public SkewTo(float duration, float degreesX, float degreesY) {
        this();
        initWithDuration(duration, degreesX, degreesY);
    }

    /** Takes the seconds and the angles. */
    @Create
    public final void initWithDuration(float duration, float degreesX, float degreesY) {
        set(duration, degreesX, degreesY);
    }

    @Override
    final void aim(Tween tween, Node target) {
        tween.start(target.getSkewX() % 180, target.getSkewY() % 180, x, y);
    }
}
