package dev.copra.lua.internal;

import dev.copra.script.ScriptLanguage;
import dev.copra.script.internal.Bridge;
import dev.copra.script.internal.Interpreter;

/** Offers Lua to the engine, through {@link java.util.ServiceLoader}. */
public final class LuaProvider implements Interpreter.Provider {
    /** For the service loader. */
    public LuaProvider() {}

    @Override
    public ScriptLanguage language() {
        return ScriptLanguage.LUA;
    }

    @Override
    public Interpreter create(Bridge bridge) {
        return new LuaInterpreter(bridge);
    }
}
