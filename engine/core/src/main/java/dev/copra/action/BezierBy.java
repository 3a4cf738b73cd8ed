package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Curves;

/** Moves a node along a cubic Bézier curve, whose points are measured from where the node starts. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class BezierBy extends PathAction {
    private Vec2 first = Vec2.ZERO;
    private Vec2 second = Vec2.ZERO;
    private Vec2 end = Vec2.ZERO;
    private Vec2 start = Vec2.ZERO;

    /** Creates a curve that goes nowhere. */
    @Create
    public BezierBy() {}

    /** Creates a curve with two control points and an end. */
    public BezierBy(float duration, Vec2 firstControl, Vec2 secondControl, Vec2 end) {
        initWithDuration(duration, firstControl, secondControl, end);
    }

    /** Takes the seconds, the two control points and the end. */
    @Create
    public final void initWithDuration(float duration, Vec2 firstControl, Vec2 secondControl, Vec2 end) {
        setDuration(duration);
        first = firstControl;
        second = secondControl;
        this.end = end;
    }

    @Override
    public BezierBy reverse() {
        if (isAbsolute()) {
            throw noReverse();
        }
        return new BezierBy(getDuration(), second.subtract(end), first.subtract(end), end.scale(-1));
    }

    boolean isAbsolute() {
        return false;
    }

    @Override
    final void begin(float startX, float startY) {
        start = isAbsolute() ? new Vec2(startX, startY) : Vec2.ZERO;
        originX -= start.x();
        originY -= start.y();
    }

    @Override
    final float along(float time, boolean vertical) {
        return Curves.bezier(
                coordinate(start, vertical),
                coordinate(first, vertical),
                coordinate(second, vertical),
                coordinate(end, vertical),
                time);
    }
}
