package game;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnShutdown;
import dev.copra.annotations.OnUpdate;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

class HookPlaces {
    interface Flying {
        @OnUpdate
        // error: [copra:hook-on-interface] @OnUpdate on an interface's method would never run. Put it on the method of the class that implements HookPlaces.Flying.
        void fly();

        @OnEnter
        // error: [copra:hook-on-interface] @OnEnter on an interface's method would never run. Put it on the method of the class that implements HookPlaces.Flying.
        default void takeOff() {}
    }

    static class Ship extends Sprite {
        @OnEnter
        // error: [copra:hook-in-plain-class] @OnEnter would never run, because HookPlaces.Ship is not annotated. Add @GameNode to the class.
        void enter() {}

        @OnExit
        void exit() {}
    }

    @GameScene
    static class Level extends Scene {
        @OnLaunch
        // error: [copra:hook-needs-delegate] @OnLaunch would never run in a node or scene. Move the method to the @GameDelegate, or use @OnReady.
        void launch() {}

        @OnShutdown
        // error: [copra:hook-needs-delegate] @OnShutdown would never run in a node or scene. Move the method to the @GameDelegate, or use @OnCleanup.
        void save() {}
    }

    static class Bonus extends Level {
        @OnReady
        // error: [copra:hook-in-plain-class] @OnReady would never run, because HookPlaces.Bonus is not annotated. Add @GameScene to the class.
        void populate() {}
    }

    static class Helper {
        @Every(1)
        // error: [copra:hook-in-plain-class] @Every would never run, because HookPlaces.Helper is not annotated. Move the method to a @GameNode or @GameScene.
        void tick() {}
    }

    static class Main {
        @OnLaunch
        // error: [copra:hook-in-plain-class] @OnLaunch would never run, because HookPlaces.Main is not annotated. Add @GameDelegate to the class.
        void launch() {}
    }

    @GameDelegate
    static class Game {
        @OnKeyDown
        // error: [copra:hook-needs-node] @OnKeyDown would never run in a @GameDelegate. Move the method to a @GameScene or @GameNode.
        void key() {}
    }
}
