package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.Service;
import dev.copra.scene.Node;
import java.util.List;

class HiddenTypes {
    private static class Config {}

    private static class Failure extends Exception {
        private static final long serialVersionUID = 1;
    }

    @Service
    private interface Vault {}

    private record Scored(int points) {}

    @GameNode
    static class Ship extends Node {
        Ship(
                int speed,
                // error: [copra:hidden-type] Generated code cannot name HiddenTypes.Config, because it is private. Make it visible throughout the package of HiddenTypes.Ship.
                List<? extends Config[]> configs) {}

        // error: [copra:hidden-type] Generated code cannot name HiddenTypes.Failure, because it is private. Make it visible throughout the package of HiddenTypes.Ship.
        Ship() throws Failure {}

        @OnEnter
        // error: [copra:hidden-type] Generated code cannot name HiddenTypes.Vault, because it is private. Make it visible throughout the package of HiddenTypes.Ship.
        void enter(Vault vault) {}

        @OnEvent
        // error: [copra:hidden-type] Generated code cannot name HiddenTypes.Scored, because it is private. Make it visible throughout the package of HiddenTypes.Ship.
        void hear(Scored event) {}
    }

    @GameNode
    // error: [copra:hidden-type] Generated code cannot name HiddenTypes.Config, because it is private. Make it visible throughout the package of HiddenTypes.Bounded.
    static class Bounded<T extends Config> extends Node {}
}
