package dev.copra.android.internal;

import android.content.Context;
import dev.copra.android.internal.gl.AndroidGl;
import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.platform.internal.HostedGame;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one game of this process, which outlives its Activities. Each of those brings a GL thread of its own, so the game
 * is entered under this object's lock, and only by the latest. The UI thread never takes the lock.
 */
final class GameSession {
    /** Only the UI thread uses it. */
    private static @Nullable GameSession latest;

    final AndroidWindow window;

    private final ApplicationDelegate delegate;
    private final AndroidPlatform platform;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private volatile @Nullable GameScreen screen;
    private volatile boolean ended;
    private @Nullable HostedGame game;

    private GameSession(Context application, ApplicationDelegate delegate) {
        this.delegate = delegate;
        window = new AndroidWindow(application, () -> withScreen(GameScreen::followWindowSoon));
        platform = new AndroidPlatform(application, window, () -> withScreen(GameScreen::wake));
    }

    /** Returns the game that is running, or else prepares a new one. */
    static GameSession join(Context activity, Supplier<ApplicationDelegate> delegate) {
        if (latest == null || latest.ended) {
            latest = new GameSession(activity.getApplicationContext(), delegate.get());
        }
        return latest;
    }

    /** Gives the game to a screen, and closes any that still has it. */
    void showOn(GameScreen next) {
        withScreen(GameScreen::finish);
        screen = next;
    }

    /** Lets go of a screen that is destroyed; if it is {@code last}, no other may have this game. */
    void leave(GameScreen gone, boolean last) {
        if (gone.equals(screen)) {
            screen = null;
            ended |= last;
        }
    }

    void runOnGameThread(Runnable task) {
        tasks.add(task);
        withScreen(GameScreen::wake);
    }

    /** Runs what was handed to {@link #runOnGameThread} before this call. */
    void runTasks() {
        for (int left = tasks.size(); left > 0; left--) {
            tasks.remove().run();
        }
    }

    /** Takes a new GL context. With the first, {@code prepare} describes the frame and the game launches. */
    synchronized void contextCreated(GameScreen caller, int width, int height, Consumer<HostedGame> prepare) {
        if (game != null) {
            enter(caller, running -> {
                prepare.accept(running);
                running.setGl(new AndroidGl());
            });
        } else if (caller.equals(screen) && !ended) {
            window.resized(width, height);
            try {
                game = new Application(delegate).attach(platform);
            } catch (RuntimeException | Error e) {
                end(caller, e);
                return;
            }
            enter(caller, fresh -> {
                prepare.accept(fresh);
                fresh.setGl(new AndroidGl());
                if (!fresh.launch()) {
                    fresh.shutdown();
                }
            });
        }
    }

    /** Makes a call into the game and follows what it then wants. Returns false if there is no game to call. */
    synchronized boolean enter(GameScreen caller, Consumer<HostedGame> call) {
        HostedGame running = game;
        if (running == null || !caller.equals(screen)) {
            return false;
        }
        running.makeCurrent();
        try {
            call.accept(running);
        } catch (Throwable e) {
            end(caller, e);
            return true;
        }
        if (running.hasEnded()) {
            end(caller, null);
        } else {
            window.setAccelerometerWanted(running.input().wantsAcceleration());
            caller.setAnimating(running.isAnimating());
        }
        return true;
    }

    private void end(GameScreen caller, @Nullable Throwable cause) {
        Throwable failure = cause;
        HostedGame ending = game;
        game = null;
        try {
            if (ending != null) {
                ending.shutdown();
            }
        } catch (Throwable e) {
            if (failure == null) {
                failure = e;
            } else if (!failure.equals(e)) {
                failure.addSuppressed(e);
            }
        }
        ended = true;
        caller.setAnimating(false);
        if (failure == null) {
            caller.finish();
        } else {
            caller.report(failure);
        }
    }

    private void withScreen(Consumer<GameScreen> action) {
        GameScreen current = screen;
        if (current != null) {
            action.accept(current);
        }
    }
}
