package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.scene.Node;

@GameNode
@dev.copra.annotations.Scriptable
class Ship extends Node {
    @OnEnter
    void enter() {}
}
