package factories;

import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

interface Hud {
    @GameNode
    class Panel extends Node {}

    @GameNode
    abstract class Widget extends Node {}
}
