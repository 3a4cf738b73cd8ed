package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Turns a node by an angle, which may be several full turns. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class RotateBy extends LinearAction {
    /** Creates a turn of no angle and no time. */
    @Create
    public RotateBy() {
        super(Tween.Property.ROTATION);
    }

    /** Creates the action from its seconds and the angle, in degrees clockwise. */
    public RotateBy(float duration, float degrees) {
        this();
        initWithDuration(duration, degrees);
    }

    /** Creates the action from its seconds and an angle each for the upright and the level edges. */
    public RotateBy(float duration, float degreesX, float degreesY) {
        this();
        initWithDuration(duration, degreesX, degreesY);
    }

    /** Takes the seconds and the angle, in degrees clockwise. */
    @Create
    public final void initWithDuration(float duration, float degrees) {
        set(duration, degrees, degrees);
    }

    /** Takes the seconds and an angle each for the upright and the level edges. */
    @Create
    public final void initWithDuration(float duration, float degreesX, float degreesY) {
        set(duration, degreesX, degreesY);
    }

    @Override
    public RotateBy reverse() {
        return new RotateBy(getDuration(), -x, -y);
    }

    @Override
    final void aim(Tween tween, Node target) {
        float fromX = target.getRotationSkewX();
        float fromY = target.getRotationSkewY();
        tween.start(fromX, fromY, fromX + x, fromY + y);
    }
}
