package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Moves a node to a position, plus whatever else moves it meanwhile. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class MoveTo extends LinearAction {
    /** Creates a move to the origin that takes no time. */
    @Create
    public MoveTo() {
        super(Tween.Property.POSITION);
    }

    /** Creates the action from its seconds and the position. */
    public MoveTo(float duration, float x, float y) {
        this();
        initWithDuration(duration, x, y);
    }

    /** Creates the action from its seconds and the position. */
    public MoveTo(float duration, Vec2 position) {
        this();
        initWithDuration(duration, position);
    }

    /** Takes the seconds and the position. */
    @Create
    public final void initWithDuration(float duration, float x, float y) {
        set(duration, x, y);
    }

    /** Takes the seconds and the position. */
    @Create
    public final void initWithDuration(float duration, Vec2 position) {
        set(duration, position.x(), position.y());
    }

    @Override
    final void aim(Tween tween, Node target) {
        tween.start(target.getPositionX(), target.getPositionY(), x, y);
    }
}
