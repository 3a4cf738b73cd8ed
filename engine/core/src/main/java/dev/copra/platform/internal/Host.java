package dev.copra.platform.internal;

import dev.copra.spi.GameSettings;

/** Runs games on one kind of machine. {@code Application.run()} finds it through {@link java.util.ServiceLoader}. */
public interface Host {
    /** Prepares to run a game. This opens no window and needs no display: a game may still refuse to launch. */
    HostSession open(GameSettings settings, RunOptions options);
}
