package dev.copra.asset;

import java.io.File;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Holds names to the case that their files have. Windows and macOS open "Ship.png" for "ship.png", so a game made there
 * would break only once it is in a jar. A folder's listing has the true names on every system.
 */
final class LetterCase {
    private final Function<File, String @Nullable []> lister;
    private final Map<File, Set<String>> listings = new ConcurrentHashMap<>();

    LetterCase(Function<File, String @Nullable []> lister) {
        this.lister = lister;
    }

    /** Tells whether a path that leads to a file has its case, from the index {@code start} on. */
    boolean matches(String path, int start) {
        for (int from = start; from < path.length(); ) {
            int slash = path.indexOf('/', from);
            int to = slash < 0 ? path.length() : slash;
            if (!matches(new File(path.substring(0, from)), composed(path.substring(from, to)))) {
                return false;
            }
            from = to + 1;
        }
        return true;
    }

    void forget() {
        listings.clear();
    }

    private boolean matches(File folder, String name) {
        Set<String> known = listings.get(folder);
        if (known != null && known.contains(name)) {
            return true;
        }
        Set<String> names = new HashSet<>();
        String[] listed = lister.apply(folder);
        for (int i = 0; listed != null && i < listed.length; i++) {
            names.add(composed(listed[i]));
        }
        listings.put(folder, names);
        // A name may be in no listing at all, like Windows' short ones.
        return names.contains(name) || names.stream().noneMatch(name::equalsIgnoreCase);
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
