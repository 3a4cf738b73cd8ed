package dev.copra.app;

import dev.copra.scene.Scene;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The scenes of a game. A request changes the stack at once; the running scene follows at the next frame. A scene is
 * cleaned up once it is neither on the stack nor running.
 */
final class SceneStack {
    private final Stage stage;
    private final Runnable beforeLeaving;
    private final List<Scene> stack = new ArrayList<>();
    private @Nullable Scene running;
    private boolean everUsed;

    SceneStack(Stage stage, Runnable beforeLeaving) {
        this.stage = stage;
        this.beforeLeaving = beforeLeaving;
    }

    @Nullable
    Scene running() {
        return running;
    }

    int depth() {
        return stack.size();
    }

    /** Returns whether the last scene has been popped. */
    boolean hasRunOut() {
        return everUsed && stack.isEmpty();
    }

    boolean isSwitchPending() {
        return !Objects.equals(top(), running);
    }

    void push(Scene scene) {
        check(scene);
        everUsed = true;
        stack.add(scene);
        stage.cue(scene, Cue.STACKED);
    }

    void replace(Scene scene) {
        Scene replaced = top();
        if (!scene.equals(replaced)) {
            push(scene);
            if (replaced != null) {
                stack.remove(stack.size() - 2);
                discard(replaced);
            }
        }
    }

    /** Drops the scenes above a depth, from the top down. */
    void popTo(int depth) {
        List<Scene> above = stack.subList(Math.min(depth, stack.size()), stack.size());
        List<Scene> dropped = new ArrayList<>(above);
        above.clear();
        for (int i = dropped.size() - 1; i >= 0; i--) {
            discard(dropped.get(i));
        }
    }

    /** Makes the top scene the running one. The hooks along the way may change the stack again. */
    void switchToTop() {
        if (!isSwitchPending()) {
            return;
        }
        Scene outgoing = running;
        if (outgoing != null) {
            beforeLeaving.run();
            stage.cue(outgoing, Cue.EXIT_TRANSITION_DID_START);
            stage.cue(outgoing, Cue.EXIT);
            running = null;
            discard(outgoing);
        }
        Scene incoming = top();
        if (incoming != null) {
            running = incoming;
            stage.cue(incoming, Cue.ENTER);
            stage.cue(incoming, Cue.ENTER_TRANSITION_DID_FINISH);
        }
    }

    /** Gives a cue to every scene, from the bottom up. */
    void cueAll(Cue cue) {
        for (Scene scene : all()) {
            if (scene.equals(running) || stack.contains(scene)) {
                stage.cue(scene, cue);
            }
        }
    }

    /** Exits the running scene, and cleans up every scene from the top down. */
    void close(Steps steps) {
        Scene last = running;
        if (last != null) {
            steps.run(() -> stage.cue(last, Cue.EXIT));
        }
        List<Scene> scenes = all();
        running = null;
        stack.clear();
        Collections.reverse(scenes);
        for (Scene scene : scenes) {
            steps.run(() -> stage.cue(scene, Cue.CLEANUP));
        }
    }

    private List<Scene> all() {
        List<Scene> scenes = new ArrayList<>(stack);
        if (running != null && !stack.contains(running)) {
            scenes.add(running);
        }
        return scenes;
    }

    private @Nullable Scene top() {
        return stack.isEmpty() ? null : stack.get(stack.size() - 1);
    }

    private void discard(Scene scene) {
        if (!scene.equals(running) && !stack.contains(scene)) {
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
