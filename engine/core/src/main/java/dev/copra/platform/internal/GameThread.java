package dev.copra.platform.internal;

/** Knows which thread a game belongs to, and turns away calls from any other. */
public final class GameThread {
    /** The way out, for every message about threads. */
    public static final String ADVICE =
            "Keep a reference to the Director, and hand the work over with director.runOnGameThread(() -> ...).";

    // Not volatile: this is read on the hottest paths, and whoever hands a game over synchronises anyway.
    private Thread owner = Thread.currentThread();

    /** Gives the game to the calling thread. */
    public void adopt() {
        owner = Thread.currentThread();
    }

    public boolean isCurrent() {
        return Thread.currentThread().equals(owner);
    }

    public void check() {
        if (!isCurrent()) {
            throw wrongThread();
        }
    }

    private IllegalStateException wrongThread() {
        return new IllegalStateException(
                "This call came from thread \"" + Thread.currentThread().getName()
                        + "\", but the game belongs to thread \"" + owner.getName() + "\". " + ADVICE);
    }
}
