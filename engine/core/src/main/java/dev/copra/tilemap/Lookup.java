package dev.copra.tilemap;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds layers and objects by name. */
final class Lookup {
    private static final int MOST_LISTED = 20;

    private Lookup() {}

    static <T> @Nullable T find(List<T> items, Function<T, String> nameOf, String name) {
        for (T item : items) {
            if (nameOf.apply(item).equals(name)) {
                return item;
            }
        }
        return null;
    }

    /** The complaint is the start of a sentence, such as "The map has no tile layer". */
    static <T> T require(List<T> items, Function<T, String> nameOf, String name, String complaint) {
        T found = find(items, nameOf, name);
        if (found == null) {
            List<String> names = items.stream()
                    .map(nameOf)
                    .filter(other -> !other.isEmpty())
                    .distinct()
                    .limit(MOST_LISTED)
                    .collect(Collectors.toList());
            throw new IllegalArgumentException(complaint + " named \"" + name + "\". It has: " + names + ".");
        }
        return found;
    }
}
