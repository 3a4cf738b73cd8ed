package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;

/** Moves a node to a position, in parabolic hops. */
@Scriptable(value = "cc", properties = false)
public class JumpTo extends JumpBy {
    /** Creates a jump to the origin that takes no time. */
    @Create
    public JumpTo() {}

    /** Creates so many hops of a height to a position. */
    @Create("Duration")
    public JumpTo(float duration, Vec2 position, float height, int jumps) {
        super(duration, position, height, jumps);
    }

    @Override
    final boolean isAbsolute() {
        return true;
    }
}
