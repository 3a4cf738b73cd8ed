package dev.copra.scene.internal;

import dev.copra.math.Easing;
import org.jspecify.annotations.Nullable;

/** An action's answer to what it will do next: follow one tween, and nothing else, until a time. Reused. */
public final class Stretch {
    @Nullable
    Tween tween;

    @Nullable
    Easing easing;

    double start;
    double length;
    double margin;

    /** Sets the tween, and its span in seconds from now; the start is in the past. Always returns true. */
    public boolean follow(Tween tween, double start, double length) {
        this.tween = tween;
        easing = null;
        this.start = start;
        this.length = length;
        return true;
    }

    /** Sets how long before the end the action wants to be stepped itself again, to allow for its rounding. */
    public void setMargin(double seconds) {
        margin = seconds;
    }

    /** Sets the curve that the tween follows. */
    public void setEasing(Easing easing) {
        this.easing = easing;
    }
}
