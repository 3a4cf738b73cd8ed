package dev.copra.samples.shooter;

import dev.copra.math.Vec2;

/** What the parts of the game tell each other. One node posts an event, and any may hear it with {@code @OnEvent}. */
final class Events {
    private Events() {}

    record RockDestroyed(Vec2 position, int points) {}

    record ShipLost(Vec2 position, int livesLeft) {}

    record ScoreChanged(int score) {}

    record WaveBegan(int number) {}
}
