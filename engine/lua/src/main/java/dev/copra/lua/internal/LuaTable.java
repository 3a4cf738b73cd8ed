package dev.copra.lua.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.script.internal.ScriptTable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A table that a script has passed to Java. Its content is fetched when first asked for, one level at a time. */
final class LuaTable extends LuaValue implements ScriptTable {
    private final int length;
    private final @Nullable Shape shape;
    private @Nullable Content content;

    private record Content(List<@Nullable Object> items, Map<String, @Nullable Object> fields) {}

    LuaTable(Link link, int slot, int length, @Nullable Shape shape) {
        super(link, slot);
        this.length = length;
        this.shape = shape;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public @Nullable Object get(int index) {
        return content().items.get(index);
    }

    @Override
    public @Nullable Object get(String key) {
        Double known = shape == null ? null : shape.get(key);
        return known != null ? known : content().fields.get(key);
    }

    @Override
    public List<String> keys() {
        return List.copyOf(content().fields.keySet());
    }

    private Content content() {
        // What a kept table holds may have changed, and the tables in it were only borrowed.
        if (content == null || isKept()) {
            List<@Nullable Object> all = link.requestAll(Service.DESCRIBE, this, Math.max(length, 0));
            // Lua's own order differs from run to run.
            Map<String, @Nullable Object> fields = new TreeMap<>();
            for (int i = Math.max(length, 0); i < all.size(); i += 2) {
                fields.put((String) requireNonNull(all.get(i)), all.get(i + 1));
            }
            content = new Content(all, fields);
        }
        return content;
    }
}
