package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;

/** Fades a node from its present opacity to solid. */
@Scriptable(value = "cc", properties = false)
public class FadeIn extends FadeTo {
    /** Creates a fade that takes no time. */
    @Create
    public FadeIn() {
        this(0);
    }

    /** Creates a fade over so many seconds. */
    public FadeIn(float duration) {
        super(duration, 255);
    }

    /** Takes the seconds. */
    @Create
    public final void initWithDuration(float duration) {
        initWithDuration(duration, 255);
    }

    /** Returns a fade back to the opacity that this one last started from. */
    @Override
    public FadeOut reverse() {
        FadeOut reverse = new FadeOut(getDuration());
        reverse.undo(this);
        return reverse;
    }
}
