package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;

/** Moves a node from where it is along a cubic Bézier curve, whose points are in its parent's space. */
@Scriptable(value = "cc", properties = false)
public class BezierTo extends BezierBy {
    /** Creates a curve to the origin that takes no time. */
    @Create
    public BezierTo() {}

    /** Creates a curve with two control points and an end. */
    @Create("Duration")
    public BezierTo(float duration, Vec2 firstControl, Vec2 secondControl, Vec2 end) {
        super(duration, firstControl, secondControl, end);
    }

    @Override
    final boolean isAbsolute() {
        return true;
    }
}
