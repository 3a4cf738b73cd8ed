package dev.copra.scene.internal;

import dev.copra.math.Easing;
import org.jspecify.annotations.Nullable;

/**
 * An action's answer to what it will do next: follow one tween, and nothing else, until a time. Reused. It copies the
 * tween's numbers, because storing references to so many old objects keeps the collector busy.
 */
public final class Stretch {
    /** The x and y of where a tween starts, of where it ends, and of where it last was. */
    static final int LINE = 6;

    final float[] line = new float[LINE];
    Tween.Property property = Tween.Property.NONE;

    @Nullable
    Easing easing;

    double start;
    double length;
    double margin;

    private boolean handingBack;

    /** Sets the tween, and its span in seconds from now; the start is in the past. Always returns true. */
    public boolean follow(Tween tween, double start, double length) {
        if (handingBack) {
            tween.start(line[0], line[1], line[2], line[3]);
            tween.x = line[4];
            tween.y = line[5];
        } else {
            line[0] = tween.fromX;
            line[1] = tween.fromY;
            line[2] = tween.toX;
            line[3] = tween.toY;
            line[4] = tween.x;
            line[5] = tween.y;
        }
        return span(tween.property, start, length);
    }

    /** Does the same for a change of opacity. */
    public boolean fade(int from, int to, double start, double length) {
        line[0] = from;
        line[2] = to;
        return span(Tween.Property.OPACITY, start, length);
    }

    /** Sets how long before the end the action wants to be stepped itself again, to allow for its rounding. */
    public void setMargin(double seconds) {
        margin = seconds;
    }

    /** Sets the curve that the tween follows. */
    public void setEasing(Easing easing) {
        this.easing = easing;
    }

    /** Writes a line into the tween that an action has described, by having it describe that again. */
    void handBack(ActionRun run, float[] lines, int at) {
        System.arraycopy(lines, at, line, 0, LINE);
        handingBack = true;
        boolean unused = run.describe(this);
        handingBack = false;
    }

    private boolean span(Tween.Property property, double start, double length) {
        if (this.property != property) {
            this.property = property;
        }
        easing = null;
        this.start = start;
        this.length = length;
        return true;
    }
}
