package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.render.GLView;
import dev.copra.scene.Scene;

/** Shrinks the last scene and hops it off to the left; the next hops in from the right and grows. */
@Scriptable(value = "cc", properties = false)
public class TransitionJumpZoom extends TransitionScene {
    /** Creates a transition to an empty scene that takes no time. */
    @Create
    public TransitionJumpZoom() {
        this(0, new Scene());
    }

    /** Creates a transition to a scene. */
    @Create("Duration")
    public TransitionJumpZoom(float duration, Scene scene) {
        super(duration, scene);
    }

    @Override
    protected final void update(float time, Scene outgoing, Scene incoming) {
        Scene shown = swapHalfway(time, outgoing, incoming);
        float width = getService(GLView.class).getDesignResolutionSize().width();
        float away = Math.max(0, 2 * nearHalfway(time) - 1);
        float hop = (2 * away) % 1;
        shown.setScale(Math.max(0.5f, 1 - nearHalfway(time)));
        shown.setPosition((time < 0.5f ? -width : width) * away, width * hop * (1 - hop));
    }
}
