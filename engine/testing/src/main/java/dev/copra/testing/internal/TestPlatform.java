package dev.copra.testing.internal;

import dev.copra.desktop.internal.DesktopPlatform;
import dev.copra.desktop.internal.audio.DesktopAudio;
import dev.copra.desktop.internal.loop.SteppedClock;
import dev.copra.desktop.internal.window.WindowState;
import dev.copra.platform.Image;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.HostedGame;
import dev.copra.spi.GameSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The machine as one run of a test's game sees it: a stepped clock, and a frame with no window around it. */
public final class TestPlatform extends DesktopPlatform {
    final SteppedClock clock = new SteppedClock();
    final List<String> playedSounds = new ArrayList<>();
    private final GameSetup setup;
    private final Path saves;
    private final WindowState window;
    private float pixelRatio = 1;
    private Runnable startGraphics = () -> {};

    TestPlatform(GameSetup setup, GameSettings settings, Path saves) {
        this.setup = setup;
        this.saves = saves;
        window = WindowState.of(settings, setup.width(), setup.height());
    }

    /** Refuses a frame that no screenshot could hold. */
    public static void checkSize(int width, int height, float pixelRatio) {
        boolean fits = Math.max(width, height) * pixelRatio <= Image.MAX_SIDE;
        if (!(Math.min(width, height) >= 1 && Math.min(width, height) * pixelRatio >= 1 && fits)) {
            throw new IllegalArgumentException("A frame needs a width and a height from 1 to " + Image.MAX_SIDE
                    + " pixels, unlike " + width + "x" + height + " at a pixel ratio of " + pixelRatio + ".");
        }
    }

    void resize(int width, int height, float pixelRatio) {
        checkSize(width, height, pixelRatio);
        window.resized(width, height);
        this.pixelRatio = pixelRatio;
    }

    void onGlWanted(Runnable startGraphics) {
        this.startGraphics = startGraphics;
    }

    int pixelsWide() {
        return Math.round(window.width() * pixelRatio);
    }

    int pixelsHigh() {
        return Math.round(window.height() * pixelRatio);
    }

    @Override
    public Locale locale() {
        return setup.locale();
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
        return setup.seed();
    }

    @Override
    public Path dataFolder() {
        return saves;
    }

    @Override
    public AudioDevice audio() {
        return DesktopAudio.silent(clock, playedSounds::add);
    }

    @Override
    public WindowState window() {
        return window;
    }

    @Override
    public void supplyGl(HostedGame game) {
        startGraphics.run();
    }

    /** Nothing waits here: posted work runs in the test's next step. */
    @Override
    public void wake() {}
}
