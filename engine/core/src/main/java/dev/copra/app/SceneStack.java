package dev.copra.app;

import dev.copra.scene.Scene;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Stage;
import dev.copra.transition.TransitionScene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The scenes of a game. A request changes the stack at once; the running scene follows at the next frame. A scene is
 * cleaned up once it is neither on the stack nor running.
 */
final class SceneStack {
    private final Stage stage;
    private final SceneSwitch switcher;
    private final List<Scene> stack = new ArrayList<>();

    /** How the latest request wants to reach the top scene. */
    private @Nullable TransitionScene wantedTransition;

    private boolean everUsed;

    SceneStack(Stage stage, Runnable beforeLeaving) {
        this.stage = stage;
        switcher = new SceneSwitch(stage, beforeLeaving, this::discard);
    }

    @Nullable
    Scene running() {
        return switcher.showing();
    }

    int depth() {
        return stack.size();
    }

    /** Returns whether the last scene has been popped. */
    boolean hasRunOut() {
        return everUsed && stack.isEmpty();
    }

    boolean isSwitchPending() {
        return !Objects.equals(top(), switcher.current());
    }

    void push(Scene request) {
        Scene scene = destination(request);
        check(scene);
        everUsed = true;
        wantedTransition = request instanceof TransitionScene transition ? transition : null;
        stack.add(scene);
        stage.cue(scene, Cue.STACKED);
    }

    void replace(Scene request) {
        Scene replaced = top();
        if (!destination(request).equals(replaced)) {
            push(request);
            if (replaced != null) {
                stack.remove(stack.size() - 2);
                discard(replaced);
            }
        }
    }

    /** Drops the top scene, and reaches the one beneath, if there is one, through a transition. */
    void pop(Function<Scene, ? extends TransitionScene> transitionTo) {
        Scene beneath = stack.size() < 2 ? null : stack.get(stack.size() - 2);
        TransitionScene transition = beneath == null ? null : transitionTo.apply(beneath);
        if (transition != null && !transition.getInScene().equals(beneath)) {
            throw new IllegalArgumentException(
                    "The transition of a pop must lead to the scene that it is given, " + beneath + ".");
        }
        popTo(Math.max(0, stack.size() - 1));
        if (transition != null && transition.getInScene().equals(top())) {
            wantedTransition = transition;
        }
    }

    /** Drops the scenes above a depth, from the top down. */
    void popTo(int depth) {
        List<Scene> above = stack.subList(Math.min(depth, stack.size()), stack.size());
        List<Scene> dropped = new ArrayList<>(above);
        above.clear();
        wantedTransition = dropped.isEmpty() ? wantedTransition : null;
        for (int i = dropped.size() - 1; i >= 0; i--) {
            discard(dropped.get(i));
        }
    }

    /** Plays a frame of any transition. */
    void advance(float dt) {
        switcher.advance(dt);
    }

    /** Makes the top scene the running one. The hooks along the way may change the stack again. */
    void switchToTop() {
        if (isSwitchPending()) {
            switcher.completeTransition();
        }
        if (!isSwitchPending()) {
            return;
        }
        switcher.beginLeaving();
        TransitionScene transition = wantedTransition;
        wantedTransition = null;
        if (transition != null
                && !isOnStage(transition.getInScene())
                && transition.getInScene().equals(top())) {
            switcher.arrive(transition);
            return;
        }
        switcher.finishLeaving();
        Scene incoming = top();
        if (incoming != null) {
            switcher.arrive(incoming);
        }
    }

    /** Gives a cue to every scene, from the bottom up. */
    void cueAll(Cue cue) {
        for (Scene scene : all()) {
            if (isOnStage(scene) || stack.contains(scene)) {
                stage.cue(scene, cue);
            }
        }
    }

    /** Exits the running scenes, and cleans up every scene from the top down. */
    void close(Steps steps) {
        switcher.close(steps);
        List<Scene> scenes = all();
        switcher.forget();
        stack.clear();
        wantedTransition = null;
        Collections.reverse(scenes);
        for (Scene scene : scenes) {
            steps.run(() -> stage.cue(scene, Cue.CLEANUP));
        }
    }

    /** Takes every scene away, and leaves the game as it was before its first. */
    void clear() {
        Steps steps = new Steps();
        close(steps);
        everUsed = false;
        steps.throwFirstFailure();
    }

    List<Scene> all() {
        Set<Scene> scenes = new LinkedHashSet<>(stack);
        scenes.addAll(switcher.onStage());
        return new ArrayList<>(scenes);
    }

    /** Returns the scenes that show: two during a transition. */
    List<Scene> onStage() {
        return switcher.onStage();
    }

    private boolean isOnStage(Scene scene) {
        return switcher.onStage().contains(scene);
    }

    private static Scene destination(Scene request) {
        return request instanceof TransitionScene transition ? transition.getInScene() : request;
    }

    private @Nullable Scene top() {
        return stack.isEmpty() ? null : stack.get(stack.size() - 1);
    }

    private void discard(Scene scene) {
        if (!isOnStage(scene) && !stack.contains(scene)) {
            stage.cue(scene, Cue.CLEANUP);
        }
    }

    private void check(Scene scene) {
        if (stack.contains(scene)) {
            throw new IllegalStateException(
                    scene + " is already on the scene stack. Pop back to it, or create another scene.");
        }
        if (scene.getParent() != null) {
            throw new IllegalStateException("Cannot run " + scene + ": it is a child of " + scene.getParent()
                    + ". Call removeFromParent() on it first.");
        }
    }
}
