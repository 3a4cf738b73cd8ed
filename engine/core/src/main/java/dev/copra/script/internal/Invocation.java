package dev.copra.script.internal;

import dev.copra.platform.internal.HostException;
import dev.copra.script.ScriptException;
import dev.copra.spi.Call;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a call from a script ended: its result, or its failure in a script's terms. It is reused, so read it at once. */
public abstract class Invocation extends Call {
    boolean returnsNothing;
    // Numbers and booleans stay out of the reference: storing one in an old object costs a write barrier.
    byte resultKind;
    private double resultNumber;

    @Nullable
    Object result;

    Invocation() {}

    /** Returns whether the method that was called is void. */
    public final boolean returnsNothing() {
        return returnsNothing;
    }

    /** Returns whether {@link #resultNumber} has the result, which spares boxing it. */
    public final boolean returnsNumber() {
        return resultKind == Shapes.NUMBER;
    }

    public final double resultNumber() {
        return resultNumber;
    }

    /** Returns the result in neutral form, once. */
    public final @Nullable Object takeResult() {
        Object taken = result;
        result = null;
        return neutral(resultKind, resultNumber, taken);
    }

    @Override
    public final void giveNumber(double number) {
        resultNumber = number;
        resultKind = Shapes.NUMBER;
    }

    @Override
    public final void give(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            resultKind = Shapes.BOOLEAN;
            resultNumber = flag ? 1 : 0;
        } else {
            resultKind = Shapes.OTHER;
            result = value;
        }
    }

    /** Puts a Java object that was given into neutral form. */
    final void convertResult(Bridge bridge) {
        if (result != null && !(result instanceof String)) {
            // Converting runs a value's getters, and so maybe a script that makes this same call.
            give(bridge.toScript(takeResult()));
        }
    }

    static @Nullable Object neutral(byte kind, double number, @Nullable Object value) {
        if (kind == Shapes.NUMBER) {
            return number;
        }
        return kind == Shapes.BOOLEAN ? (Object) (number != 0) : value;
    }

    static RuntimeException named(BoundMethod method, Throwable failure) {
        if (failure instanceof CallException
                || failure instanceof ScriptException
                || failure instanceof HostException) {
            return (RuntimeException) failure;
        }
        if (failure instanceof Error error && !(error instanceof StackOverflowError)) {
            throw error;
        }
        String reason = failure instanceof StackOverflowError
                ? "too much recursion"
                : Objects.toString(failure.getMessage(), failure.toString());
        return new CallException(method + ": " + reason, failure);
    }
}
