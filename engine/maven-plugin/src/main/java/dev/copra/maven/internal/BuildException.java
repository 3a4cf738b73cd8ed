package dev.copra.maven.internal;

import org.jspecify.annotations.Nullable;

/** A fault of the game's build or of the machine. Its message names the cause and the way out. */
public final class BuildException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BuildException(String message) {
        this(message, null);
    }

    public BuildException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
