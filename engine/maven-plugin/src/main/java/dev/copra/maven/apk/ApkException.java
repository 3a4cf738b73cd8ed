package dev.copra.maven.apk;

/** A fault of the game's build or of the machine. Its message names the cause and the way out. */
public final class ApkException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ApkException(String message) {
        super(message);
    }

    ApkException(String message, Throwable cause) {
        super(message, cause);
    }
}
