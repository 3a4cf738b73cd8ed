package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.scene.Node;

class BadDeclarations {
    @GameNode
    static class Loop<T extends T> extends Node {
        Loop(T value) {}
    }

    @GameNode
    static class Misplaced extends Node {
        @OnEnter int field;

        @OnEnter
        Misplaced() {}
    }

    @GameNode
    static class Twice extends Node {
        @OnEnter
        void enter() {}

        @OnEnter
        void enter() {}
    }
}
