package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.ProgressTimer;
import dev.copra.scene.internal.Tween;

/** Takes a {@link ProgressTimer} from its present percentage to another. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ProgressTo extends ActionInterval {
    private float from;
    private float to;

    /** Creates a change to 0 that takes no time. */
    @Create
    public ProgressTo() {}

    /** Creates a change over so many seconds. */
    public ProgressTo(float duration, float percentage) {
        initWithDuration(duration, percentage);
    }

    /** Takes the seconds and the percentage. */
    @Create
    public final void initWithDuration(float duration, float percentage) {
        setDuration(duration);
        to = percentage;
    }

    @Override
    protected final void onStart(Node target) {
        from = targetAs(ProgressTimer.class).getPercentage();
    }

    @Override
    public final void update(float time) {
        targetAs(ProgressTimer.class).setPercentage(Tween.between(from, to, time));
    }
}
