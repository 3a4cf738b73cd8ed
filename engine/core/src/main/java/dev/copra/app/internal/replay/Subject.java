package dev.copra.app.internal.replay;

import dev.copra.platform.internal.HostedGame;

/** A game that reads no clock, and so does the same whenever it is given the same calls. */
public interface Subject extends HostedGame {
    /** Plays a frame, so many nanoseconds after the last, and returns whether there is a new picture. */
    boolean frame(long nanos);

    /** Tells the game's listeners that its GL context has been replaced. */
    void announceNewContext();

    /** Returns a number that follows from where the running nodes are, and is never negative. */
    int fingerprint();
}
