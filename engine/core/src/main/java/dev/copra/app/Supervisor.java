package dev.copra.app;

import dev.copra.app.internal.overlay.Overlay;
import dev.copra.app.internal.overlay.Reading;
import dev.copra.app.internal.replay.Feed;
import dev.copra.app.internal.replay.Kind;
import dev.copra.app.internal.replay.Replay;
import dev.copra.app.internal.replay.Step;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.InputSink;
import org.jspecify.annotations.Nullable;

/**
 * Stands between a host and its {@link Game}. It reads the clock, gives the overlay its turn, and sends all else
 * through the {@link Feed}. So the game knows neither that it is paused nor that it is recorded or replayed.
 */
final class Supervisor implements HostedGame {
    /** What follows the last line of a replay. */
    enum Afterwards {
        END,
        END_ONCE_THE_OVERLAY_IS_CLOSED,
        WAIT
    }

    /** The overlay has to answer in a game that plays few frames, or none. */
    private static final long PAUSED_INTERVAL_NANOS = 1_000_000_000 / 30;

    final Game game;

    private final Feed feed;
    private final @Nullable Replay replay;
    private final Afterwards afterwards;
    private final Overlay overlay;
    private final InputTap input;

    // A host makes these calls again and again, and they must allocate nothing.
    private final Step posted = Step.of(Kind.POSTED);
    private final Step redraw = Step.of(Kind.REDRAW);

    private long lastFrame;
    private boolean inBackground;

    Supervisor(Game game, Feed feed, Afterwards afterwards) {
        this.game = game;
        this.feed = feed;
        this.afterwards = afterwards;
        replay = feed instanceof Replay playing ? playing : null;
        overlay = game.overlay;
        input = new InputTap(game, feed);
        lastFrame = game.platform.nanoTime();
    }

    @Override
    public void makeCurrent() {
        game.makeCurrent();
    }

    @Override
    public boolean launch() {
        return send(Kind.LAUNCH);
    }

    @Override
    public void setGl(Gl gl) {
        boolean replacing = game.hasGl();
        game.setGl(gl);
        if (replacing) {
            send(Kind.NEW_CONTEXT);
        }
    }

    @Override
    public void forgetGl() {
        game.forgetGl();
    }

    @Override
    public void keepPaintings() {
        game.keepPaintings();
    }

    @Override
    public void setSafeInsets(int left, int top, int right, int bottom) {
        send(Kind.SAFE_INSETS, left, top, right, bottom);
    }

    @Override
    public void resize(int width, int height, int pixelsWide, int pixelsHigh) {
        if (Math.min(width, height) > 0 && Math.min(pixelsWide, pixelsHigh) > 0) {
            input.setHostWidth(width, pixelsWide);
            send(Kind.RESIZE, width, height, pixelsWide, pixelsHigh);
        }
    }

    @Override
    public boolean frame() {
        long now = game.platform.nanoTime();
        long nanos = Math.max(0, now - lastFrame);
        lastFrame = now;
        if (!overlay.wantsFrames()) {
            return feed.frame(nanos, game);
        }
        boolean drawn = false;
        if (overlay.isPaused() ? overlay.takeStep() : isRunning()) {
            long length = overlay.isPaused() ? game.frameIntervalNanos() : nanos;
            long started = System.nanoTime();
            drawn = feed.frame(length, game);
            // A frame with no dt follows a stop, which is not its time. Any other may have a dt that hides a stall.
            if (drawn && game.director.getDeltaTime() > 0) {
                overlay.measure(length, System.nanoTime() - started);
            }
        } else {
            runPosted();
        }
        if (!drawn) {
            feed.send(redraw, game);
        }
        overlay.draw(reading());
        return true;
    }

    @Override
    public void redraw() {
        feed.send(redraw, game);
        if (overlay.wantsFrames()) {
            overlay.draw(reading());
        }
    }

    @Override
    public Image capture() {
        feed.send(redraw, game);
        Image withOverlay = overlay.capture(reading());
        return withOverlay != null ? withOverlay : game.capture();
    }

    @Override
    public void runPosted() {
        if (!overlay.isPaused()) {
            feed.send(posted, game);
        }
    }

    @Override
    public boolean isAnimating() {
        return !inBackground && (overlay.wantsFrames() || isRunning());
    }

    @Override
    public long frameIntervalNanos() {
        long interval = replay != null && replay.isPlaying() ? replay.frameIntervalNanos() : game.frameIntervalNanos();
        boolean waiting = overlay.isPaused() || (overlay.isOpen() && !isRunning());
        return waiting ? PAUSED_INTERVAL_NANOS : interval;
    }

    @Override
    public boolean hasEnded() {
        return game.hasEnded()
                || (replay != null
                        && replay.isOver()
                        && (afterwards == Afterwards.END
                                || (afterwards == Afterwards.END_ONCE_THE_OVERLAY_IS_CLOSED && !overlay.isOpen())));
    }

    @Override
    public void enterBackground() {
        inBackground = game.hasLaunched();
        overlay.releaseAll();
        send(Kind.BACKGROUND);
    }

    @Override
    public void enterForeground() {
        inBackground = false;
        send(Kind.FOREGROUND);
    }

    @Override
    public InputSink input() {
        return input;
    }

    @Override
    public void shutdown() {
        try {
            game.shutdown();
        } finally {
            feed.close();
        }
    }

    /** A replay plays its trips to the background and its stops itself, and needs the host's frames for that. */
    private boolean isRunning() {
        return (replay != null && replay.isPlaying()) ? !replay.isOver() : game.isAnimating();
    }

    private Reading reading() {
        return new Reading(
                replay != null && replay.isPlaying()
                        ? "replay: frame " + replay.frames() + " of " + replay.totalFrames()
                        : "frame " + game.director.getTotalFrames(),
                game.frameIntervalNanos());
    }

    private boolean send(Kind kind, Object... values) {
        return feed.send(Step.of(kind, values), game);
    }
}
