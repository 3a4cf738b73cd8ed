import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.scene.Node;

@GameNode
class Rock extends Node {
    boolean entered;

    @OnEnter
    void enter() {
        entered = true;
    }
}
