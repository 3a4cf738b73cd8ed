package dev.copra.testing.internal;

import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.app.internal.replay.Feed;
import dev.copra.app.internal.replay.Replay;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.Platform;
import dev.copra.spi.GameSettings;
import java.nio.file.Path;
import java.util.function.BiFunction;

/** One life of a test's game, from before its launch to its shutdown. */
final class GameRun {
    final GameSettings settings;
    final TestPlatform platform;
    final Feed feed;
    final HostedGame game;
    final Director director;
    final TestGraphics graphics;
    private boolean launched;
    private boolean ended;

    GameRun(GameSetup setup, Path saves, BiFunction<GameSettings, Platform, Feed> feeding) {
        ApplicationDelegate delegate = setup.delegate().get();
        settings = delegate.getSettings();
        platform = new TestPlatform(setup, settings, saves);
        feed = feeding.apply(settings, platform);
        try {
            game = new Application(delegate).attach(feed);
        } catch (RuntimeException | Error e) {
            feed.close();
            throw e;
        }
        director = Director.getInstance();
        graphics = new TestGraphics(game, platform);
        platform.onGlWanted(graphics::start);
        reportSize();
    }

    boolean isEnded() {
        return ended;
    }

    /** Makes the game and its context the calling thread's. */
    void enter() {
        game.makeCurrent();
        graphics.bind();
    }

    /** Launches the game unless that has been done, and catches up with what it has asked for since the last call. */
    void launch() {
        if (!launched) {
            launched = true;
            if (!game.launch()) {
                end();
            }
            settle();
            frame(0);
        }
        settle();
    }

    /** Launches the game and plays its recording, whose first frame takes the place of that of a launch. */
    void replay(Replay replay, long frames, Runnable afterEachFrame) {
        try (replay) {
            launched = true;
            if (!game.launch()) {
                end();
            }
            settle();
            while (!ended && !replay.isOver() && replay.frames() < frames) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new IllegalStateException("The test was interrupted during a replay, as by a timeout.");
                }
                long before = replay.frames();
                frame(game.frameIntervalNanos());
                if (replay.frames() > before && !ended) {
                    afterEachFrame.run();
                }
            }
        }
    }

    void frame(long nanos) {
        if (ended) {
            return;
        }
        platform.clock.advance(nanos);
        if (game.isAnimating()) {
            game.frame();
        } else {
            game.runPosted();
        }
        settle();
    }

    /** Does what a host does between calls into the game: applies a new size, or ends it. */
    void settle() {
        if (ended) {
            return;
        }
        if (game.hasEnded()) {
            end();
        } else if (platform.window().takeSizeRequest()) {
            reportSize();
        }
    }

    void reportSize() {
        graphics.bind();
        game.resize(
                platform.window().width(), platform.window().height(), platform.pixelsWide(), platform.pixelsHigh());
    }

    void end() {
        if (!ended) {
            ended = true;
            try {
                game.shutdown();
                graphics.checkErrors();
            } finally {
                graphics.close();
            }
        }
    }
}
