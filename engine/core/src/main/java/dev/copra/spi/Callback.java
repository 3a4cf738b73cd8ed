package dev.copra.spi;

import org.jspecify.annotations.Nullable;

/** A script's function, for generated code to call. */
public abstract class Callback {
    /** For the engine. */
    protected Callback() {}

    /** Calls it, and drops its result. */
    public abstract void run(@Nullable Object... arguments);

    /** Calls it, and returns its result as the declared type. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public abstract <R> R call(@Nullable Object... arguments);
}
