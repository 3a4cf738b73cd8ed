package dev.copra.script;

import dev.copra.annotations.Service;
import dev.copra.platform.internal.CurrentGame;
import dev.copra.script.internal.Bridge;
import dev.copra.script.internal.Scripting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The script engines of a game. Each starts when it is first needed, so a game with no script pays for none. */
@Service
public final class ScriptEngineManager {
    private final Scripting scripting;
    private final Map<Bridge, ScriptEngine> engines = new HashMap<>();

    /** For the engine. */
    public ScriptEngineManager(Scripting scripting) {
        this.scripting = scripting;
    }

    /**
     * Returns the manager of the calling thread's game.
     *
     * @throws IllegalStateException on a thread that runs no game
     */
    public static ScriptEngineManager getInstance() {
        return CurrentGame.service(ScriptEngineManager.class);
    }

    /**
     * Returns the engine of a language.
     *
     * @throws ScriptException if the game lacks that language's dependency
     */
    public ScriptEngine getScriptEngine(ScriptLanguage language) {
        Bridge bridge = scripting.bridge(language);
        return engines.computeIfAbsent(bridge, ScriptEngine::new);
    }

    /**
     * Returns the engine that started first or, before any has, that of the one language which the game depends on.
     *
     * @throws ScriptException if the game depends on no language
     * @throws IllegalStateException if it depends on two, and neither has started
     */
    public ScriptEngine getScriptEngine() {
        return getScriptEngine(scripting.defaultLanguage());
    }

    /**
     * Runs a {@code .lua}, {@code .js} or {@code project.json} file, found through the search paths.
     *
     * @throws ScriptException if the script fails, is another kind of file, or is in a language that the game lacks
     */
    public void executeScriptFile(String filename) {
        getScriptEngine(Scripting.languageOf(filename)).executeScriptFile(filename);
    }

    /**
     * Lets scripts use {@code @Scriptable} classes, as the delegate's {@code bindings} do. Their scriptable superclasses
     * and the classes that their members name come along.
     */
    public void bind(Class<?>... classes) {
        scripting.bind(List.of(classes));
    }

    /**
     * Sets what hears the errors that no script catches in the functions which the engine calls, such as updates and
     * listeners; the game then goes on. With null, the default, such an error ends the game like any other.
     */
    public void setErrorHandler(@Nullable Consumer<ScriptException> handler) {
        scripting.setErrorHandler(handler);
    }
}
