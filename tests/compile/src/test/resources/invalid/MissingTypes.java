package game;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnLaunch;
import dev.copra.scene.Node;
import java.util.List;

class MissingTypes {
    @GameNode
    static class Superclass extends Missing {
        @OnEnter
        void enter() {}
    }

    @GameNode
    static class Parameter extends Node {
        Parameter(List<Missing> items) {}
    }

    @GameNode
    static class Bound<T extends Missing> extends Node {}

    @GameNode
    static class Hook extends Node {
        @OnEnter
        void enter(Missing service) {}
    }

    @GameNode
    static class Thrown extends Node {
        @OnEnter
        void enter() throws Missing {}
    }

    @GameDelegate
    static class Game {
        @OnLaunch
        Missing launch() {}
    }
}
