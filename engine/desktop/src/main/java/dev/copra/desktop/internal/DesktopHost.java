package dev.copra.desktop.internal;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.internal.Host;
import dev.copra.platform.internal.HostSession;
import dev.copra.platform.internal.RunOptions;
import dev.copra.spi.GameSettings;

/** Runs games on Linux, Windows and macOS. */
public final class DesktopHost implements Host {
    @Override
    public HostSession open(GameSettings settings, RunOptions options) {
        Natives.loadAhead();
        return new DesktopSession(settings, options);
    }
}
