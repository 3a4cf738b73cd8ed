package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import java.util.List;

/** Moves a node along a smooth curve through points that are measured from where it starts. */
@Scriptable(value = "cc", properties = false)
public class CardinalSplineBy extends CardinalSplineTo {
    /** Creates a curve that goes nowhere. */
    @Create
    public CardinalSplineBy() {}

    /** Creates a curve through points. A tension of 0 is the roundest, and 1 gives straight legs. */
    @Create("Duration")
    public CardinalSplineBy(float duration, List<Vec2> points, float tension) {
        super(duration, points, tension);
    }

    /** Returns the same curve back to where this one started. */
    @Override
    public CardinalSplineBy reverse() {
        Vec2 origin = points.get(points.size() - 1).add(points.get(0));
        return new CardinalSplineBy(getDuration(), reversedPoints(origin), tension);
    }

    @Override
    final void begin(float startX, float startY) {}
}
