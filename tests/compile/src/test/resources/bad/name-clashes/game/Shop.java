package game;

import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

class Shop {
    @GameNode
    static class Panel extends Node {}
}
