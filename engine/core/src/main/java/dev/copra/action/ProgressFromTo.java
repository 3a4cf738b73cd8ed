package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.ProgressTimer;
import dev.copra.scene.internal.Tween;

/** Takes a {@link ProgressTimer} from one percentage to another. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ProgressFromTo extends ActionInterval {
    private float from;
    private float to;

    /** Creates a change from 0 to 0. */
    @Create
    public ProgressFromTo() {}

    /** Creates a change over so many seconds. */
    public ProgressFromTo(float duration, float from, float to) {
        initWithDuration(duration, from, to);
    }

    /** Takes the seconds and the two percentages. */
    @Create
    public final void initWithDuration(float duration, float from, float to) {
        setDuration(duration);
        this.from = from;
        this.to = to;
    }

    @Override
    protected final void onStart(Node target) {
        targetAs(ProgressTimer.class);
    }

    @Override
    public final void update(float time) {
        targetAs(ProgressTimer.class).setPercentage(Tween.between(from, to, time));
    }

    @Override
    public ProgressFromTo reverse() {
        return new ProgressFromTo(getDuration(), to, from);
    }
}
