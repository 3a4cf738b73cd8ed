package dev.copra.maven.desktop;

import org.jspecify.annotations.Nullable;

/** A failure whose message tells the user all that they need. */
public final class BuildException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BuildException(String message) {
        this(message, null);
    }

    BuildException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
