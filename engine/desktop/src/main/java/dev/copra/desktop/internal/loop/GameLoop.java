package dev.copra.desktop.internal.loop;

import dev.copra.platform.internal.FramePacer;
import dev.copra.platform.internal.HostedGame;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Drives one game on the thread that made this loop. */
public final class GameLoop {
    private final Thread gameThread = Thread.currentThread();
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile @Nullable Surface running;
    private volatile boolean stopped;
    private boolean postedToItself;
    private boolean interrupted;

    /** Has posted work run soon. Safe on any thread, before, during and after the run. */
    public void wake() {
        if (Thread.currentThread().equals(gameThread)) {
            // This waits for the next deadline, or else work that posts itself again would spin.
            postedToItself = true;
        } else if (!woken.getAndSet(true)) {
            wakeSurface();
        }
    }

    /** Makes the run return after the frame in progress. Safe on any thread, at any time. */
    public void stop() {
        stopped = true;
        wakeSurface();
    }

    /** Returns whether an interrupt ended the run. The thread's flag is cleared, as it would break saving. */
    public boolean wasInterrupted() {
        return interrupted;
    }

    /** Plays frames at the game's interval until it ends. */
    public void runPaced(HostedGame game, Surface surface, LongSupplier clock) {
        running = surface;
        FramePacer pacer = new FramePacer(clock);
        surface.pump(game, 0);
        while (goesOn(game, surface)) {
            if (woken.getAndSet(false)) {
                game.runPosted();
            }
            boolean drawn = wantsTicks(game) && pacer.beginFrame(game.frameIntervalNanos()) && tick(game);
            present(game, surface, drawn);
            if (goesOn(game, surface)) {
                long wait = wantsTicks(game) ? pacer.nanosUntilDue(game.frameIntervalNanos()) : Surface.FOREVER;
                surface.pump(game, woken.get() ? 0 : wait);
            }
        }
    }

    /** Plays so many frames at once, a whole interval each. Those in which the game is stopped count too. */
    public void runFixed(HostedGame game, Surface surface, SteppedClock clock, int frames) {
        surface.pump(game, 0);
        for (int frame = 0; frame < frames && goesOn(game, surface); frame++) {
            clock.advance(game.frameIntervalNanos());
            present(game, surface, tick(game));
            surface.pump(game, 0);
        }
    }

    private boolean wantsTicks(HostedGame game) {
        return !game.hasEnded() && (game.isAnimating() || postedToItself);
    }

    private boolean tick(HostedGame game) {
        postedToItself = false;
        if (game.isAnimating()) {
            return game.frame();
        }
        game.runPosted();
        return false;
    }

    private static void present(HostedGame game, Surface surface, boolean drawn) {
        if (game.hasEnded()) {
            return;
        }
        if (drawn) {
            surface.present();
        } else if (surface.isDamaged()) {
            game.redraw();
            surface.present();
        }
    }

    private boolean goesOn(HostedGame game, Surface surface) {
        interrupted |= Thread.interrupted();
        return !stopped && !interrupted && !game.hasEnded() && !surface.isCloseRequested();
    }

    private void wakeSurface() {
        Surface surface = running;
        if (surface != null) {
            surface.wake();
        }
    }
}
