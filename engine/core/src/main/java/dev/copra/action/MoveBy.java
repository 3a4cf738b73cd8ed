package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Moves a node by a distance. Moves that run at once add up, with each other and with setting the position. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class MoveBy extends LinearAction {
    /** Creates a move of no distance and no time. */
    @Create
    public MoveBy() {
        super(Tween.Property.POSITION);
    }

    /** Creates the action from its seconds and the distance along each axis. */
    public MoveBy(float duration, float deltaX, float deltaY) {
        this();
        initWithDuration(duration, deltaX, deltaY);
    }

    /** Creates the action from its seconds and the distance. */
    public MoveBy(float duration, Vec2 delta) {
        this();
        initWithDuration(duration, delta);
    }

    /** Takes the seconds and the distance along each axis. */
    @Create
    public final void initWithDuration(float duration, float deltaX, float deltaY) {
        set(duration, deltaX, deltaY);
    }

    /** Takes the seconds and the distance. */
    @Create
    public final void initWithDuration(float duration, Vec2 delta) {
        set(duration, delta.x(), delta.y());
    }

    @Override
    public MoveBy reverse() {
        return new MoveBy(getDuration(), -x, -y);
    }

    @Override
    final void aim(Tween tween, Node target) {
        float fromX = target.getPositionX();
        float fromY = target.getPositionY();
        tween.start(fromX, fromY, fromX + x, fromY + y);
    }
}
