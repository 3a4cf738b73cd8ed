package dev.copra.desktop.internal.loop;

import dev.copra.platform.Image;
import dev.copra.platform.internal.HostedGame;

/** What a game is shown on and gets its input from. All but {@link #wake()} is for the game's thread. */
public interface Surface extends AutoCloseable {
    /** A wait that only an event or {@link #wake()} ends. */
    long FOREVER = Long.MAX_VALUE;

    /** Applies what the game has asked of its window, waits up to so long for events, and hands them to the game. */
    void pump(HostedGame game, long waitNanos);

    /** Ends the current or the next wait. Safe on any thread, also after {@link #close()}. */
    void wake();

    /** Returns whether the picture must be drawn again even though no time has passed. */
    boolean isDamaged();

    /** Shows what has been drawn, which mends any damage. */
    void present();

    boolean isCloseRequested();

    /** Draws the game once more and returns the pixels. */
    Image capture(HostedGame game);

    @Override
    void close();
}
