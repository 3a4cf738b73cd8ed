package dev.copra.action;

import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Stretch;
import dev.copra.scene.internal.Tween;

/** An action that takes one property of a node along a straight line: the kind that the engine steps fastest. */
@Scriptable(value = "cc", properties = false)
public abstract class LinearAction extends ActionInterval {
    /** The two numbers that the action was given: a target or a change. */
    float x;

    float y;

    private Tween tween;

    LinearAction(Tween.Property property) {
        tween = new Tween(property);
    }

    /** Starts the tween from the target's present values. */
    abstract void aim(Tween tween, Node target);

    final void set(float duration, float x, float y) {
        setDuration(duration);
        this.x = x;
        this.y = y;
    }

    @Override
    protected final void onStart(Node target) {
        aim(tween, target);
    }

    @Override
    public final void update(float time) {
        Node target = target();
        if (tween.property == Tween.Property.POSITION) {
            tween.absorb(target.getPositionX(), target.getPositionY());
        }
        tween.seek(time);
        switch (tween.property) {
            case POSITION -> target.setPosition(tween.x, tween.y);
            case ROTATION -> target.setRotationSkew(tween.x, tween.y);
            case SCALE -> target.setScale(tween.x, tween.y);
            case SKEW -> {
                target.setSkewX(tween.x);
                target.setSkewY(tween.y);
            }
            case NONE, OPACITY -> {}
        }
    }

    @Override
    public LinearAction clone() {
        LinearAction copy = (LinearAction) super.clone();
        copy.tween = new Tween(tween.property);
        return copy;
    }

    @Override
    final boolean describe(Stretch next, double start, double length) {
        return next.follow(tween, start, length);
    }
}
