package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnContact;
import dev.copra.scene.Node;

@GameNode
class Ball extends Node {
    @OnContact
    // error: [copra:hook-needs-physics] @OnContact would never run without physics. Add the dependency dev.copra:copra-physics.
    void bump() {}
}
