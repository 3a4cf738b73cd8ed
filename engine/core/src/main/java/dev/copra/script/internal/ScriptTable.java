package dev.copra.script.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script's array, object or table. Its items are neutral values. */
public interface ScriptTable extends ScriptValue {
    /** Returns the number of items if it can serve as a list, and otherwise -1. */
    int length();

    /** Returns an item of a list, counted from 0. */
    @Nullable
    Object get(int index);

    /** Returns a field, or null if it has none of that name. */
    @Nullable
    Object get(String key);

    /** Returns the names of its own fields. */
    List<String> keys();
}
