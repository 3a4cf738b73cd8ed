package factories;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

public class Shop {
    @GameNode
    public static class Panel extends Node {
        protected Panel(int price) {}

        private Panel(String hidden) {}
    }

    public record Price(int gold) {
        @Create
        public Price {}
    }
}
