package game;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;
import java.util.List;

class FactoryClashes {
    @GameNode
    static class SameParameters extends Node {
        @Create
        void initWithFile(String file) {}

        @Create
        // error: [copra:factory-clash] initWithFrame(String) and initWithFile(String) both yield create(String). Leave this one's out with @Create(plain = false).
        void initWithFrame(String frame) {}
    }

    @GameNode
    static class SameErasure<T extends Node> extends Node {
        SameErasure() {}

        SameErasure(List<String> names) {}

        SameErasure(T first, int[] sizes) {}

        @Create
        // error: [copra:factory-clash] initWithSizes(List<Integer>) and SameErasure(List<String>) both yield create(List<Integer>). Leave this one's out with @Create(plain = false).
        void initWithSizes(List<Integer> sizes) {}

        @Create
        // error: [copra:factory-clash] initWithFirst(Node, int[]) and SameErasure(T, int[]) both yield create(Node, int[]). Leave this one's out with @Create(plain = false).
        void initWithFirst(Node first, int... sizes) {}
    }

    @GameNode
    static class Cocos extends Node {
        @Create
        // error: [copra:factory-clash] init() and Cocos() both yield create(). Declare that constructor with @Create(plain = false), which leaves its factory method out.
        boolean init() {
            return true;
        }
    }

    static class SameName {
        SameName() {}

        @Create("Size")
        SameName(int size) {}

        @Create
        // error: [copra:factory-clash] initWithSize(int) and SameName(int) both yield createWithSize(int). Give one of them another name, as in @Create("Other").
        void initWithSize(int size) {}
    }

    static class Unnamed {
        Unnamed() {}

        @Create
        Unnamed(int size) {}

        @Create
        // error: [copra:factory-clash] init(int) and Unnamed(int) both yield create(int). Name this one's instead, as in @Create(value = "Other", plain = false).
        void init(int size) {}
    }

    Node usesAddNoErrors() {
        return FactoryClashes_SameParametersFactory.createWithFrame("a");
    }
}
