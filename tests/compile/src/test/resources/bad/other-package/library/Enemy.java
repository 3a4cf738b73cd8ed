package library;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.scene.Node;

@GameNode
public class Enemy extends Node {
    protected static class Config {}

    @OnEnter
    void appear() {}
}
