package game;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

class Nesting<T> {
    @GameNode
    // error: [copra:private-class] Generated code cannot reach Nesting.Secret, because it is private. Remove 'private'.
    private static class Secret extends Node {}

    private static class Closed {
        @GameNode
        // error: [copra:private-class] Generated code cannot reach Nesting.Closed.Within, because Nesting.Closed is private. Remove 'private'.
        static class Within extends Node {}
    }

    @GameNode
    // error: [copra:inner-class] Nesting.Inner is an inner class, which cannot exist without an instance of Nesting. Declare it static.
    class Inner extends Node {
        Inner(T value) {}
    }

    static class Plain {
        // error: [copra:inner-class] Nesting.Plain.Part is an inner class, which cannot exist without an instance of Nesting.Plain. Declare it static.
        class Part {
            @Create
            Part() {}

            @Create
            Part(int size) {}
        }
    }

    @GameDelegate
    // error: [copra:private-class] Generated code cannot reach Nesting.Game, because it is private. Remove 'private'.
    private static class Game {}

    Object usesAddNoErrors() {
        return Nesting_Plain_PartFactory.create(1);
    }
}
