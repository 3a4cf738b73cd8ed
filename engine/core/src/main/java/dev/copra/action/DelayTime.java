package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Waits. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class DelayTime extends LinearAction {
    /** Creates a wait of no time. */
    @Create
    public DelayTime() {
        super(Tween.Property.NONE);
    }

    /** Creates a wait of so many seconds. */
    public DelayTime(float duration) {
        this();
        initWithDuration(duration);
    }

    /** Takes the seconds to wait. */
    @Create
    public final void initWithDuration(float duration) {
        setDuration(duration);
    }

    @Override
    public DelayTime reverse() {
        return new DelayTime(getDuration());
    }

    @Override
    final void aim(Tween tween, Node target) {}
}
