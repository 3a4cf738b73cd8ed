package dev.copra.script.internal;

import dev.copra.spi.Callback;
import dev.copra.spi.ScriptType;
import org.jspecify.annotations.Nullable;

/** A script's function behind a Java interface. */
final class FunctionCallback extends Callback {
    private final Bridge bridge;
    private final ScriptFunction function;
    private final ScriptType result;

    FunctionCallback(Bridge bridge, ScriptFunction function, ScriptType callback) {
        this.bridge = bridge;
        this.function = function;
        this.result = callback.parts().get(0);
    }

    @Override
    public void run(@Nullable Object... arguments) {
        Object unused = call(arguments);
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Converted to the declared type.
    public <R> R call(@Nullable Object... arguments) {
        return (R) bridge.callBack(function, "a callback", result, arguments);
    }
}
