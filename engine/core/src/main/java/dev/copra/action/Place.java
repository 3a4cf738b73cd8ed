package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;

/** Puts a node at a position. */
@Scriptable(value = "cc", properties = false)
public class Place extends ActionInstant {
    private Vec2 position;

    /** Creates one that puts a node at the origin. */
    @Create
    public Place() {
        this(Vec2.ZERO);
    }

    /** Creates one that puts a node at a position. */
    public Place(Vec2 position) {
        this.position = position;
    }

    /** Takes the position. */
    @Create
    public final void initWithPosition(Vec2 position) {
        this.position = position;
    }

    @Override
    protected final void execute(Node target) {
        target.setPosition(position);
    }
}
