package dev.copra.transition;

import dev.copra.annotations.Scriptable;
import dev.copra.render.GLView;
import dev.copra.scene.Scene;
import dev.copra.transition.internal.Compositor;

/** Turns the picture over like a card: the base of the flip transitions. */
@Scriptable(value = "cc", properties = false)
public abstract class TransitionFlip extends TransitionScene {
    /** Which edge comes over towards the player. */
    public enum Orientation {
        LEFT_OVER,
        RIGHT_OVER,
        UP_OVER,
        DOWN_OVER
    }

    /** What the card turns about, as the direction across that line. */
    enum Axis {
        UPRIGHT(1, 0),
        LEVEL(0, 1),
        SLANTED(1, 1);

        final float x;
        final float y;

        Axis(float x, float y) {
            this.x = x / (float) Math.hypot(x, y);
            this.y = y / (float) Math.hypot(x, y);
        }
    }

    private final Card card = new Card();
    private final Axis axis;
    private final boolean zooming;
    private Orientation orientation;
    private boolean turnedOver;

    @SuppressWarnings("this-escape")
    TransitionFlip(float duration, Scene scene, Orientation orientation, Axis axis, boolean zooming) {
        super(duration, scene);
        this.orientation = orientation;
        this.axis = axis;
        this.zooming = zooming;
        Compositor scenes = compositor();
        scenes.drawing = canvas -> card.draw(canvas, turnedOver ? scenes.incoming : scenes.outgoing);
    }

    /** Takes the seconds, the scene to lead to, and the way to turn. */
    public final void initWithDuration(float duration, Scene scene, Orientation orientation) {
        initWithDuration(duration, scene);
        this.orientation = orientation;
    }

    @Override
    protected final void update(float time, Scene outgoing, Scene incoming) {
        swapHalfway(time, outgoing, incoming);
        turnedOver = time >= 0.5f;
        float turned = nearHalfway(time);
        boolean forwards = orientation == Orientation.RIGHT_OVER || orientation == Orientation.UP_OVER;
        double angle = turned * Math.PI / 2 * (forwards == turnedOver ? -1 : 1);
        card.pose(getService(GLView.class).getVisibleRect(), axis, angle, zooming ? 1 - turned / 2 : 1);
    }
}
