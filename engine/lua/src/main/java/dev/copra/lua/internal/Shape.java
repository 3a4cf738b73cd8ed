package dev.copra.lua.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a table that looks like a point, size, rect or colour. They come along with it, to spare a crossing. */
record Shape(List<String> keys, double first, double second, double third, double fourth) {
    /** In the order of {@code shapeOf} in {@code runtime/wire.lua}. */
    private static final List<List<String>> KINDS = List.of(
            List.of("x", "y"),
            List.of("x", "y", "width", "height"),
            List.of("width", "height"),
            List.of("r", "g", "b"),
            List.of("r", "g", "b", "a"));

    static Shape read(Wire wire) {
        return new Shape(KINDS.get(wire.readInt()), wire.read(), wire.read(), wire.read(), wire.read());
    }

    /** Returns a field, or null if it did not come along. */
    @Nullable
    Double get(String key) {
        return switch (keys.indexOf(key)) {
            case 0 -> first;
            case 1 -> second;
            case 2 -> third;
            case 3 -> fourth;
            default -> null;
        };
    }
}
