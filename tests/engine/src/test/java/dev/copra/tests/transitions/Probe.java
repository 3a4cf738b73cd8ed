package dev.copra.tests.transitions;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEnterTransitionDidFinish;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnExitTransitionDidStart;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnTap;
import dev.copra.math.Color4B;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import java.util.List;

/** A scene of one colour that logs its life. */
@GameScene
class Probe extends Scene {
    private final List<String> log;
    Runnable onAnyHook = () -> {};

    Probe(String name, Color4B color, List<String> log) {
        this.log = log;
        setName(name);
        addChild(new LayerColor(color));
    }

    @OnEnter
    void enter() {
        note("enter");
    }

    @OnEnterTransitionDidFinish
    void entered() {
        note("entered");
    }

    @OnExitTransitionDidStart
    void leaving() {
        note("leaving");
    }

    @OnExit
    void exit() {
        note("exit");
    }

    @OnCleanup
    void cleanup() {
        note("cleanup");
    }

    @OnTap
    void tap() {
        note("tap");
    }

    @OnKeyDown
    void key() {
        note("key");
    }

    @OnEvent("news")
    void news() {
        note("news");
    }

    private void note(String what) {
        log.add(getName() + " " + what);
        onAnyHook.run();
    }
}
