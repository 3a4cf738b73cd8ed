package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;

/** Fades a node from its present opacity to clear. */
@Scriptable(value = "cc", properties = false)
public class FadeOut extends FadeTo {
    /** Creates a fade that takes no time. */
    @Create
    public FadeOut() {
        this(0);
    }

    /** Creates a fade over so many seconds. */
    public FadeOut(float duration) {
        super(duration, 0);
    }

    /** Takes the seconds. */
    @Create
    public final void initWithDuration(float duration) {
        initWithDuration(duration, 0);
    }

    /** Returns a fade back to the opacity that this one last started from. */
    @Override
    public FadeIn reverse() {
        FadeIn reverse = new FadeIn(getDuration());
        reverse.undo(this);
        return reverse;
    }
}
