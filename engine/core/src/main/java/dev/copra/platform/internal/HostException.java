package dev.copra.platform.internal;

/** A fault of the machine or the command line. Its message names the cause and the way out, and is all that is shown. */
public final class HostException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public HostException(String message) {
        super(message);
    }

    public HostException(String message, Throwable cause) {
        super(message, cause);
    }
}
