package dev.copra.spi;

import org.jspecify.annotations.Nullable;

/** The methods that a script has given an object which it created. */
public abstract class Overrides {
    /** For the engine. */
    protected Overrides() {}

    /** Returns whether a call of a method should go to the script, rather than to the Java class. */
    public abstract boolean has(Object self, String method);

    /** Calls a method of the script, and drops its result. */
    public abstract void run(String method, @Nullable Object... arguments);

    /** Calls a method of the script, and returns its result as a type. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public abstract <R> R call(String method, ScriptType result, @Nullable Object... arguments);

    /** Returns the arguments of a method that takes any number, with the items of the last in place of their array. */
    public abstract @Nullable Object[] spread(@Nullable Object... arguments);

    /** Returns what to throw when the script has not defined an abstract method. */
    public static RuntimeException missing(String type, String method) {
        return new UnsupportedOperationException(
                type + "." + method + " is abstract. A script that extends " + type + " must define " + method + ".");
    }
}
