package dev.copra.render;

import dev.copra.asset.internal.Names;
import java.util.Set;
import java.util.TreeSet;

/** Finds the name that was probably meant: packers have settings that drop or keep folders and extensions. */
final class Lookalikes {
    private Lookalikes() {}

    /** Returns a sentence with a space before it, or "". */
    static String hint(String wanted, Set<String> names) {
        for (String name : new TreeSet<>(names)) {
            if (stem(name).equalsIgnoreCase(stem(wanted))) {
                return " Did you mean \"" + name + "\"?";
            }
        }
        return "";
    }

    private static String stem(String name) {
        return Names.withoutExtension(Names.lastPart(name));
    }
}
