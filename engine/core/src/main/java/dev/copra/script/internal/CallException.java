package dev.copra.script.internal;

import org.jspecify.annotations.Nullable;

/** A script's call that fits no overload, or that Java refused. An interpreter raises its message as a script error. */
public final class CallException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CallException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
