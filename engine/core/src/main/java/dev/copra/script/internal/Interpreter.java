package dev.copra.script.internal;

import dev.copra.script.ScriptLanguage;
import org.jspecify.annotations.Nullable;

/**
 * One language, running in one game. Errors in scripts leave its methods as {@code ScriptException}.
 *
 * <p>Values cross in a <em>neutral</em> form: null, {@code Boolean}, {@code Double}, {@code String}, a {@link Peer} for
 * a Java object, or the interpreter's own {@link ScriptValue}. Towards the script there are also {@code Object[]} for a
 * list and {@link Struct} for a map or a value, whose items are neutral in turn.
 */
public interface Interpreter {
    /** Starts interpreters. Found through {@link java.util.ServiceLoader}. */
    interface Provider {
        ScriptLanguage language();

        /** Returns an interpreter that has run nothing yet. The bridge makes no calls until {@link #start}. */
        Interpreter create(Bridge bridge);
    }

    /** Sets the globals up from {@link Bridge#classes}, and runs the prelude. */
    void start();

    /** Adds a class that was bound after the start. */
    void publish(BoundClass type);

    /** Runs a file, found through the search paths. */
    void executeFile(String filename);

    void execute(String source, String name);

    /**
     * Brings a changed file into the running game, if the game has run it.
     *
     * @return whether it had
     */
    boolean reload(String fullPath);

    /** Returns the function with a dotted name, to be called on the object that holds it where the language has that. */
    @Nullable
    ScriptFunction findFunction(String name);

    void setGlobal(String name, @Nullable Object neutral);

    /**
     * Returns a new counterpart for an object that came from Java.
     *
     * @param type null for an object of no bound class, which scripts can only pass around
     */
    Peer newPeer(Object target, @Nullable BoundClass type);

    /** Frees the interpreter. The game's scenes have exited. */
    void close();
}
