package dev.copra.platform.internal;

/** The engine's own messages. They go to standard error, because standard output belongs to the game. */
public final class Log {
    private Log() {}

    public static void info(String message) {
        System.err.println("copra: " + message);
    }

    public static void warn(String message) {
        System.err.println("copra: warning: " + message);
    }

    public static void error(String message) {
        System.err.println("copra: error: " + message);
    }

    public static void error(String message, Throwable cause) {
        error(message);
        cause.printStackTrace(System.err);
    }
}
