package dev.copra.samples.platformer;

import dev.copra.math.Vec2;

/** What the hero tells the rest of the game. */
final class Events {
    private Events() {}

    record Jumped(Vec2 position) {}

    record CoinTaken(Vec2 position) {}

    record CrabStomped(Vec2 position) {}

    record HeroHurt(Vec2 position) {}

    record GoalReached(Vec2 position) {}
}
