package game;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;
import made.Res;

@GameNode
class Gun extends Node {
    @Every(Res.SECONDS)
    void fire() {}
}
