package dev.copra.spi;

import org.jspecify.annotations.Nullable;

/** An object that a script created: an instance of the subclass in a generated binding. */
public interface Scripted {
    /** Returns what the script has overridden, or null until the constructor has returned. */
    @Nullable
    Overrides copraOverrides();

    /** Connects the script's side. */
    void copraOverrides(@Nullable Overrides overrides);
}
