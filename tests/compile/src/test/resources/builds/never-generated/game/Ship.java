package game;

import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

@GameNode
class Ship extends Node {
    Ship(Config config) {}
}
