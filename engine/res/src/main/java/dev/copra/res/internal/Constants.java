package dev.copra.res.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names the constants. Games are compiled against these rules, so they cannot change. */
final class Constants {
    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]*+");

    private Constants() {}

    /** Returns the assets' names by their constants. */
    static SortedMap<String, String> of(Collection<String> names) {
        SortedMap<String, String> constants = new TreeMap<>();
        names.stream().collect(groupingBy(Constants::plain)).forEach((plain, rivals) -> {
            // No rival keeps the plain constant, or adding a file could make old code show it without a word.
            boolean marked = rivals.size() > 1 || plain.isEmpty();
            rivals.forEach(name -> constants.put(marked ? plain + "__" + mark(name) : plain, name));
        });
        return constants;
    }

    private static String plain(String name) {
        String apart =
                HUMP.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll(" ");
        String words = WORD.matcher(apart.toUpperCase(Locale.ROOT))
                .results()
                .map(word -> word.group())
                .collect(Collectors.joining("_"));
        return words.isEmpty() || Character.isJavaIdentifierStart(words.codePointAt(0)) ? words : "_" + words;
    }

    private static String mark(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8))
                .toString()
                .substring(0, 8)
                .toUpperCase(Locale.ROOT);
    }
}
