package dev.copra.app;

import org.jspecify.annotations.Nullable;

/** Runs steps that must all be tried, as at shutdown, and keeps their failures for the end. */
final class Steps {
    private @Nullable Throwable firstFailure;

    void run(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | Error e) {
            if (firstFailure == null) {
                firstFailure = e;
            } else if (!firstFailure.equals(e)) {
                firstFailure.addSuppressed(e);
            }
        }
    }

    void throwFirstFailure() {
        if (firstFailure instanceof Error error) {
            throw error;
        }
        if (firstFailure instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
