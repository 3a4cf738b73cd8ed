package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Turns a node to an angle, the shorter way round. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class RotateTo extends LinearAction {
    /** Creates a turn to upright that takes no time. */
    @Create
    public RotateTo() {
        super(Tween.Property.ROTATION);
    }

    /** Creates the action from its seconds and the angle, in degrees clockwise. */
    public RotateTo(float duration, float degrees) {
        this();
        initWithDuration(duration, degrees);
    }

    /** Creates the action from its seconds and an angle each for the upright and the level edges. */
    public RotateTo(float duration, float degreesX, float degreesY) {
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
    final void aim(Tween tween, Node target) {
        float fromX = target.getRotationSkewX() % 360;
        float fromY = target.getRotationSkewY() % 360;
        tween.start(fromX, fromY, nearest(x, fromX), nearest(y, fromY));
    }

    /** Goes one turn nearer at most, so that a target of 720 still spins, as games written for cocos2d expect. */
    private static float nearest(float to, float from) {
        if (Math.abs(to - from) <= 180) {
            return to;
        }
        return to > from ? to - 360 : to + 360;
    }
}
