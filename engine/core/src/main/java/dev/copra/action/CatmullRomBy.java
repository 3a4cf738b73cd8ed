package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import java.util.List;

/** Moves a node along a cardinal spline of tension 0.5 through points that are measured from where it starts. */
@Scriptable(value = "cc", properties = false)
public class CatmullRomBy extends CardinalSplineBy {
    /** Creates a curve of one point that takes no time. */
    @Create
    public CatmullRomBy() {
        this(0, List.of(Vec2.ZERO));
    }

    /** Creates a curve through points. */
    public CatmullRomBy(float duration, List<Vec2> points) {
        super(duration, points, 0.5f);
    }

    /** Takes the seconds and the points. */
    @Create
    public final void initWithDuration(float duration, List<Vec2> points) {
        initWithDuration(duration, points, 0.5f);
    }
}
