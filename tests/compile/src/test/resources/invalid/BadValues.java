package game;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.scene.Node;

class BadValues {
    static float variable = 1;

    @GameNode
    static class NoValue extends Node {
        @Every
        void tick() {}
    }

    @GameNode
    static class WrongType extends Node {
        @Every(0.5)
        void tick() {}
    }

    @GameNode
    static class NoConstant extends Node {
        @Every(value = 1, delay = variable)
        void tick() {}
    }

    @GameNode
    static class UnknownKey extends Node {
        @OnKeyDown({Key.A, Key.ANY})
        void key() {}
    }

    @GameDelegate(title = Texts.TITLE)
    static class UnknownTitle {}

    @GameDelegate(policy = ResolutionPolicy.STRETCH, searchPaths = 3)
    static class UnknownPolicy {}
}
