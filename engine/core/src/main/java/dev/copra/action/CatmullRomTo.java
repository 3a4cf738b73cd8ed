package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import java.util.List;

/** Moves a node along a cardinal spline of tension 0.5 through points of its parent, starting at the first. */
@Scriptable(value = "cc", properties = false)
public class CatmullRomTo extends CardinalSplineTo {
    /** Creates a curve of one point that takes no time. */
    @Create
    public CatmullRomTo() {
        this(0, List.of(Vec2.ZERO));
    }

    /** Creates a curve through points. */
    public CatmullRomTo(float duration, List<Vec2> points) {
        super(duration, points, 0.5f);
    }

    /** Takes the seconds and the points. */
    @Create
    public final void initWithDuration(float duration, List<Vec2> points) {
        initWithDuration(duration, points, 0.5f);
    }
}
