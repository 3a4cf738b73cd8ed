package dev.copra.script.internal;

import dev.copra.scene.internal.Stage;
import dev.copra.script.ScriptException;
import dev.copra.script.ScriptLanguage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The scripting of one game: its bound classes, and a bridge to each language that has started. */
public final class Scripting {
    private final Stage stage;
    private final ClassList engineClasses;
    private final List<Class<?>> wanted = new ArrayList<>();
    private final Map<ScriptLanguage, Bridge> bridges = new LinkedHashMap<>();
    private @Nullable BoundClasses classes;
    private @Nullable Consumer<ScriptException> errorHandler;

    /** Nothing is loaded until a language starts, not even {@code engineClasses}. */
    public Scripting(Stage stage, ClassList engineClasses) {
        this.stage = stage;
        this.engineClasses = engineClasses;
    }

    public static ScriptLanguage languageOf(String filename) {
        String name = filename.toLowerCase(Locale.ROOT);
        if (name.endsWith(".lua")) {
            return ScriptLanguage.LUA;
        }
        if (name.endsWith(".js") || name.endsWith(".json")) {
            return ScriptLanguage.JAVASCRIPT;
        }
        throw refusal("Cannot tell the language of \"" + filename
                + "\". Name a .lua or .js file, or a project.json; compiled .luac and .jsc files cannot be run.");
    }

    /** Returns the bridge to a language, which this starts if need be. */
    public Bridge bridge(ScriptLanguage language) {
        stage.thread.check();
        Bridge bridge = bridges.get(language);
        if (bridge == null) {
            Interpreter.Provider provider = providers().stream()
                    .filter(each -> each.language() == language)
                    .findFirst()
                    .orElseThrow(() -> missing(language == ScriptLanguage.LUA ? "copra-lua" : "copra-js"));
            bridge = new Bridge(this, provider, classes(), stage);
            bridge.interpreter().start();
            bridges.put(language, bridge);
        }
        return bridge;
    }

    public ScriptLanguage defaultLanguage() {
        if (!bridges.isEmpty()) {
            return bridges.keySet().iterator().next();
        }
        List<Interpreter.Provider> providers = providers();
        if (providers.isEmpty()) {
            throw missing("copra-js or dev.copra:copra-lua");
        }
        if (providers.size() > 1) {
            throw new IllegalStateException(
                    "This game has two script languages, and has started neither. Use getScriptEngine(language).");
        }
        return providers.get(0).language();
    }

    public void bind(List<Class<?>> more) {
        stage.thread.check();
        if (classes == null) {
            more.forEach(BindingLoader::load); // To fail here, rather than when the first script runs.
            wanted.addAll(more);
            return;
        }
        for (BoundClass added : classes.bind(more)) {
            bridges.values().forEach(bridge -> bridge.interpreter().publish(added));
        }
    }

    /** Brings a changed file into the game, and returns whether it is a script that the game had run. */
    public boolean reload(String fullPath) {
        boolean known = false;
        for (Bridge bridge : List.copyOf(bridges.values())) {
            known |= bridge.interpreter().reload(fullPath);
        }
        return known;
    }

    public void setErrorHandler(@Nullable Consumer<ScriptException> errorHandler) {
        this.errorHandler = errorHandler;
    }

    /** Forgets all that scripts have done, so that each language starts afresh. */
    public void restart() {
        close();
        bridges.clear();
    }

    public void close() {
        bridges.values().forEach(Bridge::close);
    }

    /** Returns whether a handler took the error. */
    boolean handle(ScriptException error) {
        if (errorHandler == null) {
            return false;
        }
        errorHandler.accept(error);
        return true;
    }

    private BoundClasses classes() {
        if (classes == null) {
            List<Class<?>> all = new ArrayList<>(engineClasses.classes());
            ServiceLoader.load(ClassList.class, ClassList.class.getClassLoader())
                    .forEach(list -> all.addAll(list.classes()));
            all.addAll(wanted);
            BoundClasses loaded = new BoundClasses();
            loaded.bind(all);
            classes = loaded;
        }
        return classes;
    }

    private static List<Interpreter.Provider> providers() {
        List<Interpreter.Provider> providers = new ArrayList<>();
        ServiceLoader.load(Interpreter.Provider.class, Interpreter.class.getClassLoader())
                .forEach(providers::add);
        return providers;
    }

    private static ScriptException missing(String artifact) {
        return refusal("This game cannot run that script. Add the dependency dev.copra:" + artifact
                + "; when merging jars into one, keep their META-INF/services files.");
    }

    /** A game that ends with this shows the message alone, with no Java stack. */
    private static ScriptException refusal(String reason) {
        return new ScriptException(reason, "", 0, "", null);
    }
}
