package dev.copra.script.internal;

import org.jspecify.annotations.Nullable;

/** A script's function. */
public interface ScriptFunction extends ScriptValue {
    /** Takes and returns neutral values. A table in the result must stay valid until the next call into the script. */
    @Nullable
    Object call(@Nullable Object[] arguments);
}
