package game;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnEnter;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

class Roles {
    @GameNode
    // error: [copra:not-a-node] Roles.NoNode is a @GameNode, so it must extend dev.copra.scene.Node or a subclass of it.
    static class NoNode {
        @OnEnter
        void enter() {}
    }

    @GameScene
    // error: [copra:not-a-node] Roles.NoScene is a @GameScene, so it must extend dev.copra.scene.Scene or a subclass of it.
    static class NoScene {}

    @GameNode
    // error: [copra:scene-as-node] Roles.Level extends Scene. Annotate it with @GameScene instead of @GameNode.
    static class Level extends Scene {}

    @GameScene
    // error: [copra:node-as-scene] Roles.Ship is a node but no Scene. Extend Scene, or annotate it with @GameNode instead of @GameScene.
    static class Ship extends Sprite {}

    @GameNode
    @GameScene
    // error: [copra:two-roles] Roles.Both cannot be both @GameScene and @GameNode. Keep one of them.
    static class Both extends Scene {}

    @GameNode
    @GameDelegate
    // error: [copra:two-roles] Roles.AllInOne cannot be both @GameDelegate and @GameNode. Keep one of them.
    static class AllInOne extends Node {}

    @GameNode
    // error: [copra:not-a-class] Roles.Shape is an interface, so it cannot be a @GameNode. Make it a class, or remove the annotation.
    interface Shape {}

    @GameScene
    // error: [copra:not-a-class] Roles.Stage is an enum, so it cannot be a @GameScene. Make it a class, or remove the annotation.
    enum Stage {
        ONE
    }

    @GameDelegate
    // error: [copra:not-a-class] Roles.Marker is an annotation, so it cannot be a @GameDelegate. Make it a class, or remove the annotation.
    @interface Marker {}

    List<Object> usesAddNoErrors() {
        return List.of(Roles_NoNodeFactory.create(), Roles_LevelFactory.create(), new Roles_AllInOneLauncher());
    }
}
