package dev.copra.testing.internal;

import dev.copra.app.Director;
import dev.copra.app.internal.replay.Feed;
import dev.copra.app.internal.replay.Recorder;
import dev.copra.app.internal.replay.Recording;
import dev.copra.app.internal.replay.Replay;
import dev.copra.app.internal.replay.Start;
import dev.copra.desktop.internal.DataFolder;
import dev.copra.desktop.internal.window.WindowState;
import dev.copra.platform.Image;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.Platform;
import dev.copra.scene.Scene;
import dev.copra.scene.internal.ServiceRegistry;
import dev.copra.spi.GameSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** The host behind a {@code TestGame}. The engine's own tests reach it through {@link #current()}. */
public final class GameDriver {
    private static final int HANDOVER_SECONDS = 5;

    private final DataFolder saves = DataFolder.temporary();
    private final List<Consumer<ServiceRegistry>> pins = new ArrayList<>();

    /** Held while a part of the test runs. A part that has timed out may still hold it when the test is over. */
    private final ReentrantLock borrowed = new ReentrantLock();

    private volatile GameSetup setup;
    private volatile GameRun run;
    private volatile boolean closed;

    public GameDriver(GameSetup setup) {
        this.setup = setup;
        try {
            run = new GameRun(setup, saves.path(), GameDriver::live);
        } catch (RuntimeException | Error e) {
            saves.close();
            throw e;
        }
        pin(GameDriver.class, this);
    }

    /** Returns the driver of the calling thread's test game. */
    public static GameDriver current() {
        return Director.getInstance().getService(GameDriver.class);
    }

    /** Returns the GL context of the game until its next restart, to count calls in or to lose. */
    public TestGraphics graphics() {
        return entered().graphics;
    }

    /** Returns the frame of the game until its next restart. */
    public WindowState window() {
        return entered().platform.window();
    }

    public long seed() {
        return setup.seed();
    }

    public <T> void pin(Class<T> type, T service) {
        Consumer<ServiceRegistry> pin = registry -> registry.pin(type, service);
        GameRun current = entered();
        if (!current.isEnded()) {
            pin.accept(current.director.getService(ServiceRegistry.class));
        }
        pins.add(pin);
    }

    public boolean hasEnded() {
        return launched().isEnded();
    }

    public List<String> playedSounds() {
        return List.copyOf(launched().platform.playedSounds);
    }

    public Director director() {
        return launched().director;
    }

    /** Returns the Director of a game that has not ended. */
    public Director running() {
        if (hasEnded()) {
            throw new IllegalStateException("The game has ended, or has refused to launch. restart() starts it again.");
        }
        return run.director;
    }

    public long frameIntervalNanos() {
        return launched().game.frameIntervalNanos();
    }

    /** Lets time pass, and plays a frame if the game wants one. */
    public void frame(long nanos) {
        if (Thread.currentThread().isInterrupted()) {
            throw new IllegalStateException("The test was interrupted while it played frames, as by a timeout.");
        }
        byHand().frame(nanos);
    }

    public void show(Scene scene) {
        Director director = running();
        if (!run.game.isAnimating()) {
            throw new IllegalStateException("No scene can be shown in the background or while animation is stopped."
                    + " Call foreground() or the Director's startAnimation() first.");
        }
        director.replaceScene(scene);
        frame(0);
    }

    /** Makes any call that a host can make, unless the game has ended. */
    public void call(Consumer<HostedGame> call) {
        GameRun current = byHand();
        if (!current.isEnded()) {
            call.accept(current.game);
            current.settle();
        }
    }

    public void send(Consumer<InputSink> event) {
        call(game -> event.accept(game.input()));
    }

    public void resize(int width, int height, float pixelRatio) {
        call(game -> {
            run.platform.resize(width, height, pixelRatio);
            run.reportSize();
        });
    }

    public Image capture() {
        running();
        run.graphics.start();
        return run.game.capture();
    }

    public void restart() {
        restart(GameDriver::live);
    }

    public void startRecording(Path file) {
        restart((settings, host) -> new Recorder(file, settings, host));
    }

    /** Restarts the game as it was recorded, and plays up to so many frames. */
    public Replay replay(Path file, long frames, Runnable afterEachFrame) {
        Recording recording = Recording.open(file);
        recording.checkIsOf(entered().settings);
        Start start = recording.start();
        setup = new GameSetup(setup.delegate(), start.seed(), 0, 0, start.locale());
        restart((settings, host) -> new Replay(recording, host));
        Replay replay = (Replay) run.feed;
        run.replay(replay, frames, afterEachFrame);
        return replay;
    }

    /** Gives the game to this thread until {@link #giveBack()}. */
    public void borrow() throws InterruptedException {
        if (!takeOver()) {
            throw new IllegalStateException("The game is still in use by a part of this test that has timed out.");
        }
        try {
            if (!closed && !run.isEnded()) {
                run.enter();
            }
        } catch (RuntimeException | Error e) {
            borrowed.unlock();
            throw e;
        }
    }

    public void giveBack() {
        run.graphics.release();
        borrowed.unlock();
    }

    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (saves) {
            // A game that is stuck on another thread is left to it: shutting down under it could crash the driver.
            if (takeOver()) {
                endAndUnlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void restart(BiFunction<GameSettings, Platform, Feed> feeding) {
        entered().end();
        run = new GameRun(setup, saves.path(), feeding);
        ServiceRegistry registry = run.director.getService(ServiceRegistry.class);
        pins.forEach(pin -> pin.accept(registry));
    }

    private static Feed live(GameSettings settings, Platform host) {
        return Feed.live(host);
    }

    private boolean takeOver() throws InterruptedException {
        // The first try succeeds even on a thread that a timeout has interrupted.
        return borrowed.tryLock() || borrowed.tryLock(HANDOVER_SECONDS, TimeUnit.SECONDS);
    }

    private void endAndUnlock() {
        try {
            if (!run.isEnded()) {
                run.enter();
                run.end();
            }
        } finally {
            borrowed.unlock();
        }
    }

    private GameRun entered() {
        if (closed) {
            throw new IllegalStateException(
                    "This TestGame is closed. Each test has its own, so keep none in a static.");
        }
        GameRun current = run;
        if (!current.isEnded()) {
            current.enter();
        }
        return current;
    }

    private GameRun byHand() {
        GameRun current = launched();
        if (current.feed instanceof Replay replay && replay.isPlaying()) {
            throw new IllegalStateException("During a replay, input and time come from the recording."
                    + " To take over at some frame, call replay(file, frames).");
        }
        return current;
    }

    private GameRun launched() {
        GameRun current = entered();
        current.launch();
        return current;
    }
}
