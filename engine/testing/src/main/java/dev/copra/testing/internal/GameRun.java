package dev.copra.testing.internal;

import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.platform.internal.HostedGame;
import java.nio.file.Path;

/** One life of a test's game, from before its launch to its shutdown. */
final class GameRun {
    final TestPlatform platform;
    final HostedGame game;
    final Director director;
    final TestGraphics graphics;
    private boolean launched;
    private boolean ended;

    GameRun(GameSetup setup, Path saves) {
        ApplicationDelegate delegate = setup.delegate().get();
        platform = new TestPlatform(setup, delegate.getSettings(), saves);
        game = new Application(delegate).attach(platform);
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
