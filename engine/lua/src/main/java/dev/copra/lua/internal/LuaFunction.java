package dev.copra.lua.internal;

import dev.copra.script.internal.ScriptFunction;
import org.jspecify.annotations.Nullable;

/** A function that a script has passed to Java. */
final class LuaFunction extends LuaValue implements ScriptFunction {
    LuaFunction(Link link, int slot) {
        super(link, slot);
    }

    @Override
    public @Nullable Object call(@Nullable Object[] arguments) {
        return link.requestOn(Service.CALL, this, arguments);
    }
}
