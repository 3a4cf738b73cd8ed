package dev.copra.render;

import dev.copra.asset.internal.Names;
import java.text.Normalizer;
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

    /** Returns a name as the set spells it, if it has it. On macOS a packer writes accents as characters of their own. */
    static String spelling(String wanted, Set<String> names) {
        if (names.contains(wanted)) {
            return wanted;
        }
        String apart = Normalizer.normalize(wanted, Normalizer.Form.NFD);
        return names.contains(apart) ? apart : Normalizer.normalize(wanted, Normalizer.Form.NFC);
    }

    private static String stem(String name) {
        return Names.withoutExtension(Names.lastPart(name));
    }
}
