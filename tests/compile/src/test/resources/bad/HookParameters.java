package game;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnKeyUp;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTouch;
import dev.copra.annotations.OnUpdate;
import dev.copra.app.Director;
import dev.copra.event.Touch;
import dev.copra.scene.Node;

@GameNode
class HookParameters<T extends Touch> extends Node {
    static class Wallet {}

    @OnEnter
    // error: [copra:hook-parameter] @OnEnter has nothing to pass for 'float dt'. The method may take only services. Remove the parameter, or keep the value in a field.
    void enter(float dt) {}

    @OnReady
    void ready(
            Director director,
            // error: [copra:hook-parameter] @OnReady has nothing to pass for 'HookParameters.Wallet wallet'. The method may take only services. Remove the parameter, or annotate HookParameters.Wallet with @Service.
            Wallet wallet) {}

    @OnUpdate
    // error: [copra:hook-parameter] @OnUpdate has nothing to pass for 'double dt'. The method may take one float, and services. Remove the parameter, or change its type.
    void update(double dt) {}

    @Every(1)
    // error: [copra:hook-parameter] @Every has nothing to pass for 'Float dt'. The method may take one float, and services. Remove the parameter, or change its type.
    void tick(Float dt) {}

    @OnUpdate
    // error: [copra:hook-value-twice] @OnUpdate passes one float, and 'dt' already takes it. Remove 'again'.
    void twice(float dt, float again) {}

    @OnKeyDown
    // error: [copra:hook-parameter] @OnKeyDown has nothing to pass for 'Key[] keys'. The method may take one dev.copra.annotations.Key, and services. Remove the parameter, or change its type.
    void key(Key... keys) {}

    @OnKeyUp
    // error: [copra:hook-parameter] @OnKeyUp has nothing to pass for 'java.security.Key key'. The method may take one dev.copra.annotations.Key, and services. Remove the parameter, or change its type.
    void wrongImport(java.security.Key key) {}

    @OnTouch
    // error: [copra:hook-parameter] @OnTouch has nothing to pass for 'T touch'. The method may take one dev.copra.event.Touch, and services. Remove the parameter, or change its type.
    void touch(T touch) {}

    @OnEvent("scored")
    // error: [copra:hook-parameter] @OnEvent has nothing to pass for 'int points'. The method may take one dev.copra.event.EventCustom, and services. Remove the parameter, or change its type.
    void scored(int points) {}
}
