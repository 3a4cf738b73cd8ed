package dev.copra.player.internal;

import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.spi.GameSettings;
import java.nio.file.Path;

/** A game whose files lie in a folder, and that does nothing but run its startup script. */
record FolderDelegate(Path root, GameSettings settings) implements ApplicationDelegate {
    @Override
    public GameSettings getSettings() {
        return settings;
    }

    @Override
    public boolean applicationDidFinishLaunching() {
        Application.getInstance().setResourceRootPath(root.toString());
        return true;
    }

    @Override
    public void applicationDidEnterBackground() {}

    @Override
    public void applicationWillEnterForeground() {}
}
