package game;

import dev.copra.annotations.Create;
import dev.copra.annotations.Every;
import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.scene.Node;

class MissingConstants {
    @GameNode
    static class Timer extends Node {
        @Every(Missing.SECONDS)
        void tick() {}
    }

    @GameNode
    static class Named extends Node {
        @Create(Missing.NAME)
        Named() {}
    }

    @GameNode
    static class Event extends Node {
        @OnEvent(Missing.NAME)
        void hear() {}
    }

    @GameDelegate(id = Missing.ID, searchPaths = {"a", Missing.PATH})
    static class Game {}
}
