package dev.copra.app;

import static java.util.Objects.requireNonNull;

import dev.copra.scene.Scene;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Stage;
import dev.copra.transition.TransitionScene;
import dev.copra.transition.internal.TransitionRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes the stage from one scene to the next, at once or through a transition, and knows which scenes are on it. */
final class SceneSwitch {
    private record Crossing(TransitionScene transition, TransitionRun run) {}

    private final Stage stage;
    private final Runnable beforeLeaving;
    private final Consumer<Scene> afterLeaving;
    private @Nullable Scene current;
    private @Nullable Scene outgoing;
    private @Nullable Crossing crossing;

    SceneSwitch(Stage stage, Runnable beforeLeaving, Consumer<Scene> afterLeaving) {
        this.stage = stage;
        this.beforeLeaving = beforeLeaving;
        this.afterLeaving = afterLeaving;
    }

    /** Returns the scene that shows or, during a transition, is arriving. */
    @Nullable
    Scene current() {
        return current;
    }

    /** Returns the transition if one is playing, and otherwise the current scene. */
    @Nullable
    Scene showing() {
        return crossing != null ? crossing.transition() : current;
    }

    /** Returns the scenes that have entered and not yet exited, the older first. */
    List<Scene> onStage() {
        List<Scene> scenes = new ArrayList<>(2);
        if (outgoing != null) {
            scenes.add(outgoing);
        }
        if (current != null) {
            scenes.add(current);
        }
        return scenes;
    }

    /** Plays a frame of any transition; one that has finished is completed a frame later. */
    void advance(float dt) {
        if (crossing != null && crossing.run().isFinished()) {
            completeTransition();
        } else if (crossing != null) {
            crossing.run().advance(dt);
        }
    }

    /** Has the current scene start to leave. It stays on the stage until {@link #arrive}. */
    void beginLeaving() {
        if (current != null) {
            beforeLeaving.run();
            outgoing = current;
            current = null;
            stage.cue(outgoing, Cue.EXIT_TRANSITION_DID_START);
        }
    }

    void finishLeaving() {
        Scene left = exitOutgoing();
        if (left != null) {
            afterLeaving.accept(left);
        }
    }

    void arrive(Scene incoming) {
        current = incoming;
        stage.cue(incoming, Cue.ENTER);
        stage.cue(incoming, Cue.ENTER_TRANSITION_DID_FINISH);
    }

    void arrive(TransitionScene transition) {
        if (outgoing == null) {
            outgoing = new Scene();
            stage.cue(outgoing, Cue.ENTER);
        }
        current = transition.getInScene();
        stage.cue(current, Cue.ENTER);
        TransitionRun run = new TransitionRun(stage, transition, transition.getDuration(), outgoing, current);
        crossing = new Crossing(transition, run);
        stage.events.setInputHeld(true);
        run.start();
    }

    /** Ends any transition where it is. */
    void completeTransition() {
        if (crossing == null) {
            return;
        }
        stopTransition();
        Scene left = requireNonNull(exitOutgoing());
        stage.cue(requireNonNull(current), Cue.ENTER_TRANSITION_DID_FINISH);
        afterLeaving.accept(left);
    }

    /** Exits whatever is on the stage. */
    void close(Steps steps) {
        steps.run(this::stopTransition);
        for (Scene scene : onStage()) {
            steps.run(() -> stage.cue(scene, Cue.EXIT));
        }
    }

    void forget() {
        outgoing = null;
        current = null;
    }

    private void stopTransition() {
        Crossing ending = crossing;
        if (ending != null) {
            crossing = null;
            stage.events.setInputHeld(false);
            ending.run().stop();
        }
    }

    private @Nullable Scene exitOutgoing() {
        Scene left = outgoing;
        if (left != null) {
            stage.cue(left, Cue.EXIT);
            outgoing = null;
        }
        return left;
    }
}
