package factories;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

@GameNode
class Cocos extends Node {
    boolean ready;

    @Create(plain = false)
    Cocos() {}

    @Create
    boolean init() {
        ready = true;
        return true;
    }
}
