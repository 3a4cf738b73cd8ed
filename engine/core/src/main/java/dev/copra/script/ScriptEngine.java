package dev.copra.script;

import dev.copra.script.internal.Bridge;
import org.jspecify.annotations.Nullable;

/**
 * One language's scripts in one game, which share their globals. Use it on the game's thread. An error in a script is
 * thrown as a {@link ScriptException}.
 */
public final class ScriptEngine {
    private final Bridge bridge;

    ScriptEngine(Bridge bridge) {
        this.bridge = bridge;
    }

    /** Returns the language. */
    public ScriptLanguage getLanguage() {
        return bridge.language;
    }

    /** Runs a file, found through the search paths. For JavaScript, a {@code project.json} starts its game. */
    public void executeScriptFile(String filename) {
        bridge.run(() -> bridge.interpreter().executeFile(filename));
    }

    /** Runs source code. */
    public void executeString(String source) {
        bridge.run(() -> bridge.interpreter().execute(source, "(string)"));
    }

    /**
     * Calls a global function, or one under a global, as in {@code call("rules.score", int.class, level)}.
     *
     * @param type what to convert the result to: a primitive or its wrapper, {@code String}, {@code List}, {@code Map},
     *     a bound class or enum, {@code Object} for whichever of those fits, or {@code void.class}
     * @return null if the function returned nothing, unless the type is primitive
     * @throws ScriptException if there is no such function, if it fails, or if its result is not of that type
     */
    @SuppressWarnings({"unchecked", "NullAway"}) // Class.cast cannot unbox, and callers know whether null can come.
    public <R> R call(String name, Class<R> type, @Nullable Object... arguments) {
        return (R) bridge.callGlobal(name, type, arguments);
    }

    /** Returns whether {@link #call} would find a function of a name. */
    public boolean hasFunction(String name) {
        return bridge.interpreter().findFunction(name) != null;
    }

    /** Sets a global variable. An object shows only the members that are bound. */
    public void setGlobal(String name, @Nullable Object value) {
        bridge.interpreter().setGlobal(name, bridge.toScript(value));
    }
}
