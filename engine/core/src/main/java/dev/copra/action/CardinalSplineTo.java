package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Curves;
import java.util.ArrayList;
import java.util.List;

/** Moves a node along a smooth curve through points of its parent, starting at the first. Each leg takes as long. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class CardinalSplineTo extends PathAction {
    List<Vec2> points = List.of(Vec2.ZERO);
    float tension;

    /** Creates a curve that stays at the origin. */
    @Create
    public CardinalSplineTo() {}

    /** Creates a curve through points. A tension of 0 is the roundest, and 1 gives straight legs. */
    public CardinalSplineTo(float duration, List<Vec2> points, float tension) {
        initWithDuration(duration, points, tension);
    }

    /** Takes the seconds, the points and the tension. */
    @Create
    public final void initWithDuration(float duration, List<Vec2> points, float tension) {
        if (points.isEmpty()) {
            throw new IllegalArgumentException("A spline needs at least one point.");
        }
        setDuration(duration);
        this.points = List.copyOf(points);
        this.tension = tension;
    }

    /** Returns the same curve from its last point to its first. */
    @Override
    public CardinalSplineTo reverse() {
        return new CardinalSplineTo(getDuration(), reversedPoints(Vec2.ZERO), tension);
    }

    final List<Vec2> reversedPoints(Vec2 origin) {
        List<Vec2> reversed = new ArrayList<>();
        for (int i = points.size() - 1; i >= 0; i--) {
            reversed.add(points.get(i).subtract(origin));
        }
        return reversed;
    }

    @Override
    void begin(float startX, float startY) {
        originX = 0;
        originY = 0;
    }

    @Override
    final float along(float time, boolean vertical) {
        int legs = points.size() - 1;
        int leg = Math.max(0, Math.min((int) (time * legs), legs - 1));
        return Curves.cardinal(
                point(leg - 1, vertical),
                point(leg, vertical),
                point(leg + 1, vertical),
                point(leg + 2, vertical),
                tension,
                time * legs - leg);
    }

    private float point(int index, boolean vertical) {
        return coordinate(points.get(Math.max(0, Math.min(index, points.size() - 1))), vertical);
    }
}
