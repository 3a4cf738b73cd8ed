package dev.copra.testing;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.ApplicationDelegate;
import dev.copra.spi.GameSettings;

/** The delegate of a test that names none. */
final class EmptyGame implements ApplicationDelegate {
    private final int width;
    private final int height;

    /** Takes the frame's size for its design or, given zeros, 480 by 320. */
    EmptyGame(int width, int height) {
        this.width = width > 0 ? width : 480;
        this.height = height > 0 ? height : 320;
    }

    @Override
    public GameSettings getSettings() {
        return GameSettings.of("test").withDesignResolution(width, height, ResolutionPolicy.SHOW_ALL);
    }

    @Override
    public boolean applicationDidFinishLaunching() {
        return true;
    }

    @Override
    public void applicationDidEnterBackground() {}

    @Override
    public void applicationWillEnterForeground() {}
}
