package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;

/** Hides and shows a node a number of times, and leaves it as it was. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Blink extends ActionInterval {
    private int blinks;
    private boolean wasVisible;

    /** Creates no blinks. */
    @Create
    public Blink() {}

    /** Creates so many blinks in so many seconds. */
    public Blink(float duration, int blinks) {
        initWithDuration(duration, blinks);
    }

    /** Takes the seconds and the number of blinks. */
    @Create
    public final void initWithDuration(float duration, int blinks) {
        if (blinks < 0) {
            throw new IllegalArgumentException("A node cannot blink " + blinks + " times.");
        }
        setDuration(duration);
        this.blinks = blinks;
    }

    @Override
    protected final void onStart(Node target) {
        wasVisible = target.isVisible();
    }

    @Override
    protected final void onStop(Node target) {
        target.setVisible(wasVisible);
    }

    @Override
    public final void update(float time) {
        target().setVisible((time >= 1 || blinks == 0) ? wasVisible : (time * blinks) % 1 > 0.5f);
    }

    @Override
    public Blink reverse() {
        return new Blink(getDuration(), blinks);
    }
}
