package dev.copra.scene.internal;

import java.util.SplittableRandom;

/** Random numbers for the engine's own effects. They follow from the game's seed, and leave its own numbers alone. */
public final class Seeds {
    private final SplittableRandom source;

    public Seeds(long seed) {
        source = new SplittableRandom(seed);
    }

    public SplittableRandom next() {
        return source.split();
    }
}
