package dev.copra.desktop.internal;

import dev.copra.platform.internal.Log;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Holds the JVM's exit, as after Ctrl-C or SIGTERM, until the game has shut down on its own thread. Game code never
 * runs on the hook's thread, where there is no GL context and a frame may be half done.
 */
final class ExitGuard implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 5;
    private static final int CHECKS_A_SECOND = 50;

    private final Thread gameThread = Thread.currentThread();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;

    /**
     * Guards the calling thread's game.
     *
     * @param stop asks the game's thread to leave its loop
     * @param tidy does what must be done even if the game's thread never gets there
     */
    ExitGuard(Runnable stop, Runnable tidy) {
        hook = new Thread(
                () -> {
                    stop.run();
                    awaitGame();
                    tidy.run();
                },
                "copra-exit");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // The hook is already running, and has just been let go.
        }
    }

    private void awaitGame() {
        try {
            for (int check = 0; check < PATIENCE_SECONDS * CHECKS_A_SECOND; check++) {
                // Asked in this order because a launcher calls System.exit too, once the game has shut down.
                boolean stuck = isInsideExit() || !gameThread.isAlive();
                if (closed.await(1000 / CHECKS_A_SECOND, TimeUnit.MILLISECONDS)) {
                    return;
                }
                if (stuck) {
                    Log.warn("The game called System.exit, so its shutdown hooks did not run and its preferences were"
                            + " not saved. Call Director.end() instead.");
                    return;
                }
            }
            Log.warn("The game was still busy " + PATIENCE_SECONDS + " seconds after it was told to end, so it may not"
                    + " have saved its preferences.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A thread inside {@code System.exit} waits for this hook and never returns. */
    private boolean isInsideExit() {
        return Arrays.stream(gameThread.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit"));
    }
}
