package dev.copra.tests.endurance;

import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.desktop.internal.DataFolder;
import dev.copra.desktop.internal.DesktopPlatform;
import dev.copra.desktop.internal.audio.DesktopAudio;
import dev.copra.desktop.internal.gl.GlApi;
import dev.copra.desktop.internal.gl.LwjglGl;
import dev.copra.desktop.internal.gl.OffscreenContext;
import dev.copra.desktop.internal.window.WindowState;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.HostedGame;
import java.nio.file.Path;
import java.util.Locale;
import org.lwjgl.opengl.GL33C;

/**
 * Plays a game on a stepped clock, with the desktop's own GL and sound. The test kit would not do: it is silent, and
 * keeps a list of every sound. The frame is small, since the rasteriser's work is not what can leak.
 */
final class SoakHost extends DesktopPlatform implements AutoCloseable {
    static final int WIDTH = 192;
    static final int HEIGHT = 128;

    final HostedGame game;
    final Director director;
    final GlObjects glObjects = new GlObjects();

    private final long seed;
    private final WindowState window;
    private final DataFolder saves = DataFolder.temporary();
    private final OffscreenContext context = OffscreenContext.open();
    private long nanos;

    SoakHost(ApplicationDelegate delegate, long seed) {
        this.seed = seed;
        window = WindowState.of(delegate.getSettings(), WIDTH, HEIGHT);
        game = new Application(delegate).attach(this);
        director = Director.getInstance();
        resize(WIDTH, HEIGHT);
        game.setGl(glObjects.around(new LwjglGl(GlApi.DESKTOP)));
        game.launch();
        step(1);
    }

    void step(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            nanos += game.frameIntervalNanos();
            if (game.isAnimating()) {
                game.frame();
                // As a swap of buffers does, this keeps the driver from piling frames up.
                GL33C.glFinish();
            } else {
                game.runPosted();
            }
        }
        if (game.hasEnded()) {
            throw new AssertionError("The game ended in frame " + director.getTotalFrames() + ".");
        }
    }

    void resize(int width, int height) {
        window.resized(width, height);
        context.resize(width, height);
        game.resize(width, height, width, height);
    }

    @Override
    public void close() {
        try (saves;
                context) {
            game.shutdown();
        }
    }

    @Override
    public AudioDevice audio() {
        return DesktopAudio.audible(this::nanoTime);
    }

    @Override
    public Locale locale() {
        return Locale.US;
    }

    @Override
    public long nanoTime() {
        return nanos;
    }

    @Override
    public boolean isStepped() {
        return true;
    }

    @Override
    public long randomSeed() {
        return seed;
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
    public void supplyGl(HostedGame wanting) {
        throw new IllegalStateException("The game has had GL since before its launch.");
    }

    @Override
    public void wake() {}
}
