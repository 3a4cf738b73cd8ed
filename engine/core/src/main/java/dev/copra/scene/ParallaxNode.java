package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.internal.PreparingVisual;
import dev.copra.scene.internal.Space;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves its children by a part of its own movement across the screen, so that some seem further away. It may be moved
 * itself, or lie under something that is, such as a {@link Camera2D}.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ParallaxNode extends Node {
    private record Plane(Node child, int stay, Vec2 ratio, Vec2 offset) {
        boolean isGone() {
            return child.removals != stay;
        }
    }

    private final List<Plane> planes = new ArrayList<>();
    private final float[] world = new float[6];
    private final float[] spare = new float[6];

    /** Creates a node with no children. */
    @Create
    public ParallaxNode() {
        this(new PreparingVisual());
    }

    private ParallaxNode(PreparingVisual beforeDrawing) {
        super(beforeDrawing);
        beforeDrawing.setWork(this::placePlanes);
    }

    /**
     * Adds a child whose position this node then sets, before each frame is drawn.
     *
     * @param ratio how much of the movement it follows along each axis: 0 stands still, and 1 follows fully
     * @param offset its position while this node is at the world's origin
     */
    public final void addChild(Node child, int localZOrder, Vec2 ratio, Vec2 offset) {
        Plane plane = new Plane(child, child.removals, ratio, offset);
        addChild(child, localZOrder);
        planes.add(plane);
        placePlanes();
    }

    private void placePlanes() {
        Transforms.write(this, Space.WORLD, world, spare);
        float determinant = world[0] * world[3] - world[1] * world[2];
        // How far this node has come from the world's origin, in its own units, so that a zoom changes nothing.
        float movedX = (world[3] * world[4] - world[2] * world[5]) / determinant;
        float movedY = (world[0] * world[5] - world[1] * world[4]) / determinant;
        planes.removeIf(Plane::isGone);
        for (int i = 0; i < planes.size() && determinant != 0; i++) {
            Plane plane = planes.get(i);
            float x = plane.offset().x() + movedX * (plane.ratio().x() - 1);
            float y = plane.offset().y() + movedY * (plane.ratio().y() - 1);
            if (x != plane.child().getPositionX() || y != plane.child().getPositionY()) {
                plane.child().setPosition(x, y);
            }
        }
    }
}
