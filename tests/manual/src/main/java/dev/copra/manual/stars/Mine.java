package dev.copra.manual.stars;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnContact;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEnterTransitionDidFinish;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnExitTransitionDidStart;
import dev.copra.annotations.OnForeground;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnKeyUp;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.annotations.OnTouch;
import dev.copra.annotations.OnUpdate;
import dev.copra.app.Director;
import dev.copra.scene.Node;

/** Has each hook of a node, so that the reference can show what is generated for it. */
@GameNode
class Mine extends Node {
    @OnReady
    void build(Director director) {}

    @OnEnter
    void arm() {}

    @OnEnterTransitionDidFinish
    void show() {}

    @OnExitTransitionDidStart
    void hide() {}

    @OnExit
    void disarm() {}

    @OnCleanup
    void recycle() {}

    @OnBackground
    void sleep() {}

    @OnForeground
    void wake() {}

    @OnUpdate(priority = 1)
    void drift(float dt) {}

    @Every(value = 0.5f, delay = 2, repeat = 3)
    void beep() {}

    @OnTap
    void defuse() {}

    @OnTouch
    boolean shield() {
        return true;
    }

    @OnKeyDown(Key.SPACE)
    void charge() {}

    @OnKeyUp
    void release() {}

    @OnEvent
    void hear(Blast blast) {}

    @OnEvent("alarm")
    void flash() {}

    @OnContact
    void explode() {}

    record Blast() {}
}
