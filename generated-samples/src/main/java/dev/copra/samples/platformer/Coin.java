package dev.copra.samples.platformer;

import dev.copra.annotations.GameNode;
import dev.copra.math.Vec2;

/** Spins until the hero takes it. */
@GameNode
class Coin extends Actor {
    Coin(Vec2 position) {
        super("coin", position);
        addSensor(10, 10);
    }
}
