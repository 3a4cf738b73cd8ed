package dev.copra.app;

import dev.copra.annotations.Service;
import java.util.Random;

/** The game's random numbers. They differ from run to run, and are seeded in a test so that it repeats. */
@Service
public final class GameRandom extends Random {
    private static final long serialVersionUID = 1;

    /** Creates numbers that follow from a seed. */
    public GameRandom(long seed) {
        super(seed);
    }

    /** Returns a number between two others, in either order. */
    public float between(float first, float second) {
        return first + (second - first) * nextFloat();
    }
}
