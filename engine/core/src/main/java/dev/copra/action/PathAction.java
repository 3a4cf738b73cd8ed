package dev.copra.action;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;

/** An action that takes a node along a path. Whatever else moves the node meanwhile shifts the rest of the path. */
@Scriptable(value = "cc", properties = false)
public abstract class PathAction extends ActionInterval {
    /** Where the path's own origin lies in the parent. */
    float originX;

    float originY;

    private float lastX;
    private float lastY;

    PathAction() {}

    /** Sets the origin, and whatever else depends on where the node starts. */
    abstract void begin(float startX, float startY);

    /** Returns one coordinate of the path at a time, from its origin. */
    abstract float along(float time, boolean vertical);

    @Override
    protected final void onStart(Node target) {
        lastX = target.getPositionX();
        lastY = target.getPositionY();
        originX = lastX;
        originY = lastY;
        begin(lastX, lastY);
    }

    @Override
    public final void update(float time) {
        Node target = target();
        originX += target.getPositionX() - lastX;
        originY += target.getPositionY() - lastY;
        lastX = originX + along(time, false);
        lastY = originY + along(time, true);
        target.setPosition(lastX, lastY);
    }

    static float coordinate(Vec2 point, boolean vertical) {
        return vertical ? point.y() : point.x();
    }
}
