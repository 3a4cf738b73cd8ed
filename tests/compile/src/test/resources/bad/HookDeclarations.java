package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.annotations.OnUpdate;
import dev.copra.scene.Node;
import java.io.IOException;

@GameNode
class HookDeclarations extends Node {
    @OnEnter
    @OnExit
    // error: [copra:hook-private] Generated code cannot call the @OnEnter method hidden(), which is private. Remove 'private'.
    private void hidden() {}

    @OnUpdate
    // error: [copra:hook-static] The @OnUpdate method shared(float) is static, but hooks are called on an object. Remove 'static'.
    static void shared(float dt) {}

    @OnTap
    // error: [copra:hook-return] The @OnTap method tap() returns boolean, which the engine would ignore. Make it return void.
    boolean tap() {
        return true;
    }

    @OnKeyDown
    // error: [copra:hook-return] The @OnKeyDown method key() returns Boolean, which the engine would ignore. Make it return void or boolean.
    Boolean key() {
        return true;
    }

    @OnReady
    // error: [copra:hook-throws] The @OnReady method load() throws the checked exception IOException. Catch it, or wrap it in an unchecked one.
    void load() throws IllegalStateException, IOException {}

    @OnReady
    // error: [copra:hook-throws] The @OnReady method sneak() throws the checked exception X. Catch it, or wrap it in an unchecked one.
    <X extends Exception> void sneak() throws X {}

    Node usesAddNoErrors() {
        return HookDeclarationsFactory.create();
    }
}
