package dev.copra.player.internal;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.Application;
import dev.copra.desktop.internal.DataFolder;
import dev.copra.desktop.internal.DesktopPlatform;
import dev.copra.desktop.internal.gl.GlApi;
import dev.copra.desktop.internal.gl.LwjglGl;
import dev.copra.desktop.internal.gl.OffscreenContext;
import dev.copra.desktop.internal.loop.SteppedClock;
import dev.copra.desktop.internal.window.WindowState;
import dev.copra.platform.internal.HostedGame;
import dev.copra.spi.GameSettings;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A game off screen, whose frames are played one by one. It opens GL only when something needs pixels. */
final class SteppedGame extends DesktopPlatform implements AutoCloseable {
    private static final GameSettings SETTINGS =
            GameSettings.of("copra-player").withDesignResolution(480, 320, ResolutionPolicy.SHOW_ALL);

    private final SteppedClock clock = new SteppedClock();
    private final WindowState window = WindowState.of(SETTINGS, 0, 0);
    private final DataFolder saves = DataFolder.temporary();
    private final HostedGame game;
    private @Nullable OffscreenContext context;

    /** Launches a game with no scene, whose files lie in a folder. */
    SteppedGame(Path root) {
        game = new Application(new FolderDelegate(root, SETTINGS)).attach(this);
        boolean unused = game.launch();
        // A game's first frame takes no time, and the first step should.
        frame(0);
    }

    void frame(long nanos) {
        followWindow();
        clock.advance(nanos);
        boolean unused = game.frame();
    }

    byte[] capturePng() {
        supplyGl(game);
        followWindow();
        return images().encodePng(game.capture());
    }

    @Override
    public void supplyGl(HostedGame wanting) {
        if (context == null) {
            context = OffscreenContext.open();
            context.resize(window.width(), window.height());
            wanting.setGl(new LwjglGl(GlApi.DESKTOP));
        }
    }

    @Override
    public Locale locale() {
        return Locale.ENGLISH;
    }

    @Override
    public long nanoTime() {
        return clock.getAsLong();
    }

    @Override
    public boolean isStepped() {
        return true;
    }

    @Override
    public long randomSeed() {
        return 0;
    }

    @Override
    public Path dataFolder() {
        return saves.path();
    }

    @Override
    public WindowState window() {
        return window;
    }

    @Override
    public void wake() {}

    @Override
    public void close() {
        try (saves) {
            game.shutdown();
        } finally {
            if (context != null) {
                context.close();
            }
        }
    }

    private void followWindow() {
        if (window.takeSizeRequest()) {
            if (context != null) {
                context.resize(window.width(), window.height());
            }
            game.resize(window.width(), window.height(), window.width(), window.height());
        }
    }
}
