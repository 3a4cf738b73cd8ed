package dev.copra.platform.internal;

/** One run of one game on a {@link Host}. */
public interface HostSession extends Platform, AutoCloseable {
    /**
     * Makes the window or off-screen surface, and drives a launched game until it has ended or has played the frames
     * that the {@link RunOptions} allow. The game's own exceptions pass through. The GL context stays current, so that
     * the caller can shut the game down.
     *
     * @throws HostException if the machine cannot run the game
     */
    void loop(HostedGame game);

    /** Frees the window and the GL context. */
    @Override
    void close();
}
