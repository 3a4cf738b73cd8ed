package dev.copra.testing;

import dev.copra.app.internal.replay.Replay;

/** How a {@link TestGame#replay replay} went. */
public final class Replayed {
    private final long frames;
    private final boolean faithful;

    Replayed(Replay replay) {
        frames = replay.frames();
        faithful = replay.isFaithful();
    }

    /** Returns how many of the recording's frames were played. */
    public long frames() {
        return frames;
    }

    /**
     * Returns whether the nodes were where they had been, at each check that the recording holds: one in 60 frames.
     * Mending the bug that it shows may well end that.
     */
    public boolean isFaithful() {
        return faithful;
    }
}
