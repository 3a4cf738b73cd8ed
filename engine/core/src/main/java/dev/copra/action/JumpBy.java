package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;

/** Moves a node by a distance, in parabolic hops. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class JumpBy extends PathAction {
    Vec2 given = Vec2.ZERO;
    private Vec2 distance = Vec2.ZERO;
    private float height;
    private int jumps;

    /** Creates a jump that goes nowhere. */
    @Create
    public JumpBy() {}

    /** Creates so many hops of a height over a distance. */
    public JumpBy(float duration, Vec2 distance, float height, int jumps) {
        initWithDuration(duration, distance, height, jumps);
    }

    /** Takes the seconds, the distance or for a {@link JumpTo} the position, and the height and number of hops. */
    @Create
    public final void initWithDuration(float duration, Vec2 position, float height, int jumps) {
        if (jumps < 0) {
            throw new IllegalArgumentException("A node cannot jump " + jumps + " times.");
        }
        setDuration(duration);
        given = position;
        this.height = height;
        this.jumps = jumps;
    }

    @Override
    public JumpBy reverse() {
        if (isAbsolute()) {
            throw noReverse();
        }
        return new JumpBy(getDuration(), given.scale(-1), height, jumps);
    }

    boolean isAbsolute() {
        return false;
    }

    @Override
    final void begin(float startX, float startY) {
        distance = isAbsolute() ? given.subtract(new Vec2(startX, startY)) : given;
    }

    @Override
    final float along(float time, boolean vertical) {
        float hop = (time * jumps) % 1;
        return vertical ? distance.y() * time + 4 * height * hop * (1 - hop) : distance.x() * time;
    }
}
