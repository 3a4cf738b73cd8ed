package game;

import static game.Factories_InitsFactory.createWithSecret;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;
import java.util.List;

class Factories {
    enum Suit {
        HEARTS;

        @Create
        // error: [copra:create-on-enum-or-interface] Factories.Suit is an enum, so a factory cannot create it. Remove @Create.
        Suit() {}
    }

    interface Shape {
        @Create
        // error: [copra:create-on-enum-or-interface] Factories.Shape is an interface, so a factory cannot create it. Remove @Create.
        void initWithSides(int sides);
    }

    @GameNode
    abstract static class Base extends Node {
        @Create
        // error: [copra:create-on-abstract] Factories.Base is abstract, so a factory cannot create it, and factories are not inherited. Move @Create to a subclass.
        Base() {}
    }

    @GameNode
    static class Inits extends Node {
        Inits() {}

        @Create
        // error: [copra:create-private] The factory cannot call initWithSecret(String), which is private. Remove 'private'.
        private void initWithSecret(String secret) {}

        @Create
        // error: [copra:create-static] initWithCount(int) is static, so it cannot initialise a new object. Remove 'static'.
        static void initWithCount(int count) {}

        @Create
        // error: [copra:create-not-init] @Create belongs on a constructor or on a method whose name starts with 'init'. Rename setUp, for example to initWithSpeed.
        void setUp(float speed) {}

        @Create
        // error: [copra:create-return] initWithScale(double) returns Factories.Inits. Make it return void, or boolean with false for failure.
        Inits initWithScale(double scale) {
            return this;
        }

        // error: [copra:create-bad-name] "createWithTwo words" cannot be a method's name. Use letters and digits, as in @Create("Speed").
        @Create("Two words")
        void initWithFlag(boolean flag) {}

        @Create(plain = false)
        // error: [copra:create-nothing] With plain = false and no name, init(long) yields no factory method. Give a name, as in @Create(value = "Speed", plain = false).
        void init(long seed) {}
    }

    static class Plain {
        @Create
        // error: [copra:create-private] The factory cannot call Plain(), which is private. Remove 'private'.
        private Plain() {}

        @Create(plain = false)
        // error: [copra:create-nothing] With plain = false and no name, Plain(int) yields no factory method. Give a name, as in @Create(value = "Speed", plain = false).
        Plain(int size) {}

        @Create
        // error: [copra:create-needs-constructor] The factory calls 'new Plain()' before initWithName(String). Add a non-private constructor without parameters.
        void initWithName(String name) {}
    }

    List<Node> usesAddNoErrors() {
        return List.of(
                createWithSecret("x"),
                Factories_InitsFactory.create(1),
                Factories_InitsFactory.createWithScale(2.0),
                Factories_BaseFactory.create());
    }
}
