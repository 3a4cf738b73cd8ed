package dev.copra.transition;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.render.GLView;
import dev.copra.scene.Node;
import dev.copra.scene.ProgressTimer;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.transition.internal.CommandNode;
import dev.copra.transition.internal.Compositor;

/** Wipes one scene over the other, as a progress timer would: the base of the progress transitions. */
@Scriptable(value = "cc", properties = false)
public abstract class TransitionProgress extends TransitionScene {
    private final Sprite plate = new Sprite();
    final ProgressTimer wipe = new ProgressTimer(plate);
    private final boolean growing;

    /** Creates a radial wipe. A growing timer covers what shows of the incoming scene; else it is the outgoing's. */
    @SuppressWarnings("this-escape")
    TransitionProgress(float duration, Scene scene, boolean growing) {
        super(duration, scene);
        this.growing = growing;
        Compositor scenes = compositor();
        Node stencil = new CommandNode(true, (canvas, slot) -> {
            canvas.drawClipped(scenes.outgoing, slot, growing, -1);
            canvas.drawClipped(scenes.incoming, slot, !growing, -1);
        });
        wipe.setAnchorPoint(0, 0);
        stencil.addChild(wipe);
        addProtectedChild(stencil, 0);
        scenes.drawing = canvas -> {};
    }

    /** Creates a wipe in the shape of a bar. */
    TransitionProgress(float duration, Scene scene, boolean growing, Vec2 midpoint, Vec2 rate) {
        this(duration, scene, growing);
        wipe.setType(ProgressTimer.Type.BAR);
        wipe.setMidpoint(midpoint);
        wipe.setBarChangeRate(rate);
    }

    @Override
    protected final void update(float time, Scene outgoing, Scene incoming) {
        plate.setContentSize(getService(GLView.class).getDesignResolutionSize());
        wipe.setPercentage(100 * (growing ? time : 1 - time));
    }
}
