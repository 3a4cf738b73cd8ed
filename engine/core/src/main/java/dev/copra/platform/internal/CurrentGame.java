package dev.copra.platform.internal;

import dev.copra.spi.Services;
import org.jspecify.annotations.Nullable;

/** The game of the calling thread, for the {@code getInstance()} methods of every package. A thread has at most one. */
public abstract class CurrentGame {
    private static final ThreadLocal<@Nullable CurrentGame> CURRENT = new ThreadLocal<>();

    public final GameThread thread = new GameThread();

    /**
     * Returns the calling thread's game.
     *
     * @throws IllegalStateException if it has none
     */
    public static CurrentGame get() {
        CurrentGame game = CURRENT.get();
        if (game == null) {
            throw new IllegalStateException("No game is running on thread \""
                    + Thread.currentThread().getName()
                    + "\". Nodes and the Director can be used from the @OnLaunch hook on, or in a @CopraTest, but not"
                    + " before, as in a static initialiser. Is this a thread of your own? " + GameThread.ADVICE);
        }
        game.thread.check();
        return game;
    }

    /** Returns a service of the calling thread's game. */
    public static <S> S service(Class<S> type) {
        return get().services().get(type);
    }

    public final void makeCurrent() {
        thread.adopt();
        CURRENT.set(this);
    }

    /** Leaves the calling thread without a game, if this is its current one. */
    public final void retire() {
        if (equals(CURRENT.get())) {
            CURRENT.remove();
        }
    }

    protected abstract Services services();
}
