package dev.copra.transition;

import dev.copra.scene.Scene;

/** Turns the picture over like a card, without perspective: the base of the flip transitions. */
public abstract class TransitionFlip extends TransitionScene {
    /** Which edge comes over towards the player. */
    public enum Orientation {
        LEFT_OVER,
        RIGHT_OVER,
        UP_OVER,
        DOWN_OVER
    }

    /** What the card turns about. */
    enum Axis {
        UPRIGHT,
        LEVEL,
        SLANTED
    }

    /** How far the card leans when it is edge on, which shows the way that it turns. */
    private static final float LEAN_DEGREES = 10;

    private final Axis axis;
    private final boolean zooming;
    private Orientation orientation;

    TransitionFlip(float duration, Scene scene, Orientation orientation, Axis axis, boolean zooming) {
        super(duration, scene);
        this.orientation = orientation;
        this.axis = axis;
        this.zooming = zooming;
    }

    /** Takes the seconds, the scene to lead to, and the way to turn. */
    public final void initWithDuration(float duration, Scene scene, Orientation orientation) {
        initWithDuration(duration, scene);
        this.orientation = orientation;
    }

    @Override
    protected final void update(float time, Scene outgoing, Scene incoming) {
        Scene face = swapHalfway(time, outgoing, incoming);
        float turned = nearHalfway(time);
        float narrowed = (float) Math.cos(turned * Math.PI / 2);
        float zoom = zooming ? 1 - turned / 2 : 1;
        boolean forwards = orientation == Orientation.RIGHT_OVER || orientation == Orientation.UP_OVER;
        float lean = LEAN_DEGREES * turned * (forwards == (time < 0.5f) ? 1 : -1);
        face.setScale(zoom * (axis == Axis.LEVEL ? 1 : narrowed), zoom * (axis == Axis.LEVEL ? narrowed : 1));
        switch (axis) {
            case UPRIGHT -> face.setSkewY(lean);
            case LEVEL -> face.setSkewX(lean);
            case SLANTED -> face.setRotation(lean * 4.5f);
        }
    }
}
