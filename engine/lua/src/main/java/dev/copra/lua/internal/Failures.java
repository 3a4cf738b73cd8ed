package dev.copra.lua.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.platform.internal.HostException;
import dev.copra.script.ScriptException;
import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.CallException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Translates failures at the border, so that one which crosses several times comes out as it went in: a script catches
 * its own error value, and Java its own exception. {@code runtime/errors.lua} is the other end.
 */
final class Failures {
    private @Nullable Throwable lastToLua;
    private @Nullable ScriptException lastFromLua;

    static CallException noReceiver(BoundMethod method) {
        return new CallException(
                method + " must be called on a " + method.owner + ". Call it with a colon: object:" + method.name
                        + "(...)",
                null);
    }

    /** Returns a message, and whether the failure is the error that last left Lua. */
    List<Object> toLua(Throwable failure) {
        lastToLua = failure;
        String message = failure instanceof StackOverflowError
                ? "too much recursion"
                : Objects.toString(failure.getMessage(), failure.toString());
        return List.of(message, failure.equals(lastFromLua));
    }

    /** Takes a report: whether the error is the one that last came from Java, its reason, file, line and stack. */
    RuntimeException fromLua(@Nullable Object[] report) {
        Throwable cause = Boolean.TRUE.equals(report[0]) ? lastToLua : null;
        lastToLua = null;
        if (cause instanceof Error error && !(error instanceof StackOverflowError)) {
            throw error;
        } else if (cause instanceof HostException host) {
            return host;
        }
        lastFromLua = cause instanceof ScriptException inner && !inner.getFile().isEmpty()
                ? inner
                : new ScriptException(
                        String.valueOf(report[1]),
                        String.valueOf(report[2]),
                        ((Double) requireNonNull(report[3])).intValue(),
                        String.valueOf(report[4]),
                        cause instanceof CallException call ? call.getCause() : cause);
        return lastFromLua;
    }
}
