package dev.copra.desktop.internal;

import dev.copra.desktop.internal.audio.DesktopAudio;
import dev.copra.desktop.internal.gl.GlApi;
import dev.copra.desktop.internal.gl.LwjglGl;
import dev.copra.desktop.internal.loop.GameLoop;
import dev.copra.desktop.internal.loop.SteppedClock;
import dev.copra.desktop.internal.loop.Surface;
import dev.copra.desktop.internal.window.HeadlessSurface;
import dev.copra.desktop.internal.window.WindowState;
import dev.copra.desktop.internal.window.WindowSurface;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.HostSession;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.RunOptions;
import dev.copra.platform.internal.Window;
import dev.copra.spi.GameSettings;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** One run of one game, in a window or off screen. */
final class DesktopSession extends DesktopPlatform implements HostSession {
    private final RunOptions options;
    private final WindowState window;
    private final DataFolder data;
    private final GameLoop loop = new GameLoop();
    private final SteppedClock steppedClock = new SteppedClock();
    private final AudioDevice audio;
    private final long seed;
    private final ExitGuard exitGuard;
    private @Nullable Surface surface;

    DesktopSession(GameSettings settings, RunOptions options) {
        this.options = options;
        window = WindowState.of(settings, options.width(), options.height());
        audio = options.headless() ? super.audio() : DesktopAudio.audible(this::nanoTime);
        // A fixed-step run is meant to come out the same every time.
        seed = isPaced() ? new Random().nextLong() : 0;
        if (options.screenshot() != null) {
            ScreenshotFile.prepare(options.screenshot());
        }
        data = DataFolder.of(settings.id(), options);
        exitGuard = new ExitGuard(loop::stop, data::close);
    }

    @Override
    public void loop(HostedGame game) {
        if (game.hasEnded() && options.screenshot() == null) {
            return;
        }
        Surface opened = surface != null ? surface : open(game);
        if (isPaced()) {
            TimerResolution.raise();
            loop.runPaced(game, opened, System::nanoTime);
        } else {
            loop.runFixed(game, opened, steppedClock, options.frames());
        }
        if (options.screenshot() != null) {
            ScreenshotFile.write(options.screenshot(), images().encodePng(opened.capture(game)));
        }
    }

    @Override
    public void supplyGl(HostedGame game) {
        open(game);
    }

    @Override
    public Locale locale() {
        return Locale.getDefault(Locale.Category.DISPLAY);
    }

    @Override
    public long nanoTime() {
        return isPaced() ? System.nanoTime() : steppedClock.getAsLong();
    }

    @Override
    public boolean isStepped() {
        return !isPaced();
    }

    @Override
    public long randomSeed() {
        return seed;
    }

    @Override
    public Path dataFolder() {
        return data.path();
    }

    @Override
    public AudioDevice audio() {
        return audio;
    }

    @Override
    public Window window() {
        return window;
    }

    @Override
    public void wake() {
        loop.wake();
    }

    @Override
    public void close() {
        try (exitGuard;
                data) {
            if (surface != null) {
                surface.close();
            }
        }
        if (loop.wasInterrupted()) {
            Thread.currentThread().interrupt();
        }
    }

    private Surface open(HostedGame game) {
        surface = options.headless() ? new HeadlessSurface(window) : WindowSurface.open(window, isPaced());
        game.setGl(new LwjglGl(GlApi.DESKTOP));
        return surface;
    }

    private boolean isPaced() {
        return options.frames() == 0;
    }
}
