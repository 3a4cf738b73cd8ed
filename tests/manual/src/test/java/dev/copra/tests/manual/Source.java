package dev.copra.tests.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file that the build compiles or runs, and that the manual may quote. */
record Source(Path file, String text) {
    /** Alone on a line of a quotation, this stands for any lines. */
    static final String ELISION = "// ...";

    private static final List<String> FOLDERS = List.of(
            "generated-samples/src",
            "generated-samples/android/src",
            "tests/install/src/test/game",
            "tests/manual/src",
            "tests/manual/target/generated-sources");

    static List<Source> withExtension(String extension) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (String folder : FOLDERS) {
            try (Stream<Path> files = Files.walk(Page.ROOT.resolve(folder))) {
                for (Path file : files.filter(each -> each.toString().endsWith(extension))
                        .sorted()
                        .toList()) {
                    sources.add(new Source(Page.ROOT.relativize(file), Files.readString(file)));
                }
            }
        }
        return sources;
    }

    /** Returns whether the code is whole lines of this file, however they are indented, aligned and wrapped. */
    boolean has(String code) {
        return linesFoundOf(code) == code.lines().count();
    }

    /** Returns how many lines of the code, from its first, are found. */
    int linesFoundOf(String code) {
        List<String> lines = code.lines().map(String::strip).toList();
        int found = 0;
        int from = 0;
        while (found < lines.size()) {
            List<String> part = lines.stream()
                    .skip(found)
                    .takeWhile(line -> !line.equals(ELISION))
                    .toList();
            if (!part.isEmpty()) {
                Matcher whole = Pattern.compile(startOf(part) + "\\h*$").matcher(text);
                if (!whole.find(from)) {
                    return found + longestStart(part, from);
                }
                from = whole.end();
            }
            found += part.size() + 1;
        }
        return lines.size();
    }

    private int longestStart(List<String> part, int from) {
        int length = 0;
        while (length < part.size() - 1
                && Pattern.compile(startOf(part.subList(0, length + 1)))
                        .matcher(text)
                        .find(from)) {
            length++;
        }
        return length;
    }

    private static String startOf(List<String> lines) {
        return Arrays.stream(String.join(" ", lines).strip().split("\\s+", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("\\s+", "(?m)^\\h*", ""));
    }
}
