package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnContact;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsContact;
import dev.copra.scene.Node;

@GameNode
class Contacts extends Node {
    @OnContact
    void fine(PhysicsContact contact) {}

    @OnContact
    // error: [copra:hook-parameter] @OnContact has nothing to pass for 'PhysicsBody other'. The method may take one dev.copra.physics.PhysicsContact, and services. Remove the parameter, or change its type.
    void meet(PhysicsBody other) {}

    @OnContact
    // error: [copra:hook-return] The @OnContact method veto(PhysicsContact) returns boolean, which the engine would ignore. Make it return void.
    boolean veto(PhysicsContact contact) {
        return false;
    }
}
