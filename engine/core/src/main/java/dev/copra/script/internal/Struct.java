package dev.copra.script.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A map or a value on its way to a script, which gets a plain object or table. */
public final class Struct {
    /** The record that it came from, or null for a map. */
    public final @Nullable BoundClass type;

    public final List<String> keys;
    public final @Nullable Object[] values;

    Struct(@Nullable BoundClass type, List<String> keys, @Nullable Object[] values) {
        this.type = type;
        this.keys = keys;
        this.values = values;
    }
}
