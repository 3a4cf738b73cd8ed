package dev.copra.lua.internal;

import dev.copra.script.ScriptLanguage;
import dev.copra.script.internal.ScriptFunction;
import org.jspecify.annotations.Nullable;

/** A function that Lua looks up at each call, so that Java need not keep it. */
record NamedFunction(Link link, Service service, Object name) implements ScriptFunction {
    @Override
    public ScriptLanguage language() {
        return ScriptLanguage.LUA;
    }

    @Override
    public @Nullable Object call(@Nullable Object[] arguments) {
        return link.requestOn(service, name, arguments);
    }
}
