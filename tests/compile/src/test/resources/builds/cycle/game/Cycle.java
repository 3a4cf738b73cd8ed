package game;

import dev.copra.annotations.GameNode;

class Cycle {
    @GameNode
    static class Egg extends Hen {}

    @GameNode
    static class Hen extends Egg {}
}
