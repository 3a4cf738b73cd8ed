package dev.copra.js.internal;

import dev.copra.script.ScriptLanguage;
import dev.copra.script.internal.Bridge;
import dev.copra.script.internal.Interpreter;

/** What the engine finds when a game depends on this module. */
public final class JsProvider implements Interpreter.Provider {
    /** For {@link java.util.ServiceLoader}. */
    public JsProvider() {}

    @Override
    public ScriptLanguage language() {
        return ScriptLanguage.JAVASCRIPT;
    }

    @Override
    public Interpreter create(Bridge bridge) {
        return new JsInterpreter(new Realm(bridge));
    }
}
