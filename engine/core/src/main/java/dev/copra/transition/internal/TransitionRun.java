package dev.copra.transition.internal;

import dev.copra.math.Vec2;
import dev.copra.render.internal.DrawCommand;
import dev.copra.scene.Scene;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Stage;
import java.util.List;

/** One playing of a transition. It keeps the time and the picture; entering and exiting the scenes is the Director's. */
public final class TransitionRun {
    /** A scene as it was before, and is to be after. */
    private record Rest(
            Scene scene,
            Vec2 position,
            Vec2 anchor,
            float scaleX,
            float scaleY,
            float rotation,
            float skewX,
            float skewY,
            boolean visible) {
        Rest(Scene scene) {
            this(
                    scene,
                    scene.getPosition(),
                    scene.getAnchorPoint(),
                    scene.getScaleX(),
                    scene.getScaleY(),
                    scene.getRotation(),
                    scene.getSkewX(),
                    scene.getSkewY(),
                    scene.isVisible());
        }

        void restore() {
            scene.setPosition(position);
            scene.setAnchorPoint(anchor);
            scene.setScale(scaleX, scaleY);
            scene.setRotation(rotation);
            scene.setSkewX(skewX);
            scene.setSkewY(skewY);
            scene.setVisible(visible);
        }
    }

    private final Stage stage;
    private final Transition transition;
    private final float duration;
    private final Rest outgoing;
    private final Rest incoming;
    private double elapsed = Double.NaN;

    /** Starts on two scenes that are both on the stage. */
    public TransitionRun(Stage stage, Transition transition, float duration, Scene outgoing, Scene incoming) {
        this.stage = stage;
        this.transition = transition;
        this.duration = duration;
        this.outgoing = new Rest(outgoing);
        this.incoming = new Rest(incoming);
    }

    public void start() {
        transition.compositor.outgoing = takeOver(outgoing.scene());
        transition.compositor.incoming = takeOver(incoming.scene());
        stage.cue(transition, Cue.ENTER);
        stage.cue(transition, Cue.ENTER_TRANSITION_DID_FINISH);
        transition.onStart(outgoing.scene(), incoming.scene());
        transition.update(0, outgoing.scene(), incoming.scene());
    }

    /** Lets time pass. As with an action, the first frame only starts the clock. */
    public void advance(float dt) {
        elapsed = Double.isNaN(elapsed) ? 0 : elapsed + dt;
        transition.update(isFinished() ? 1 : (float) (elapsed / duration), outgoing.scene(), incoming.scene());
        if (isFinished()) {
            incoming.restore();
            outgoing.scene().setVisible(false);
        }
    }

    public boolean isFinished() {
        return elapsed >= duration * (1 - 5e-7);
    }

    /** Gives both scenes back as they were, finished or not. */
    public void stop() {
        for (Rest rest : List.of(outgoing, incoming)) {
            rest.restore();
            stage.cue(rest.scene(), Cue.PUT_BACK);
            stage.tree.setCommand(stage.slotOf(rest.scene()), null, false);
        }
        stage.cue(transition, Cue.EXIT);
        stage.cue(transition, Cue.CLEANUP);
    }

    private int takeOver(Scene scene) {
        int slot = stage.slotOf(scene);
        stage.cue(scene, Cue.LIFTED);
        // On the screen it is the compositor that draws the scene, but a render texture may ask for it by itself.
        DrawCommand onlyIntoTextures = canvas -> {
            if (canvas.isPainting()) {
                canvas.drawGroup(slot);
            }
        };
        stage.tree.setCommand(slot, onlyIntoTextures, true);
        return slot;
    }
}
