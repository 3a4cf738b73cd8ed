package dev.copra.transition;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Size;
import dev.copra.render.GLView;
import dev.copra.scene.Scene;

/** Brings the next scene in from one side: the base of the move-in and slide-in transitions. */
@Scriptable(value = "cc", properties = false)
public abstract class TransitionSlide extends TransitionScene {
    private final int fromX;
    private final int fromY;
    private final boolean pushing;

    TransitionSlide(float duration, Scene scene, int fromX, int fromY, boolean pushing) {
        super(duration, scene);
        this.fromX = fromX;
        this.fromY = fromY;
        this.pushing = pushing;
    }

    @Override
    protected final void update(float time, Scene outgoing, Scene incoming) {
        Size design = getService(GLView.class).getDesignResolutionSize();
        float gone = easeOut(time);
        incoming.setPosition(fromX * design.width() * (1 - gone), fromY * design.height() * (1 - gone));
        if (pushing) {
            outgoing.setPosition(-fromX * design.width() * gone, -fromY * design.height() * gone);
        }
    }
}
