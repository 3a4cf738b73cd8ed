package dev.copra.tests.compile;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The sources under {@code src/test/resources}. */
final class Fixtures {
    static final Path ROOT = Path.of("src/test/resources").toAbsolutePath();

    private Fixtures() {}

    /** Returns the names of the files and folders in a folder of fixtures. */
    static List<String> names(String folder) throws IOException {
        return MoreFiles.listFiles(ROOT.resolve(folder)).stream()
                .map(path -> path.getFileName().toString())
                .sorted()
                .toList();
    }

    /** Returns a fixture's sources: one file, or all that are under a folder. */
    static List<Path> sources(String fixture) throws IOException {
        return javaFiles(ROOT.resolve(fixture));
    }

    static List<Path> javaFiles(Path root) throws IOException {
        return files(root, ".*\\.java");
    }

    private static List<Path> files(Path root, String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(
                            file -> Files.isRegularFile(file) && file.toString().matches(pattern))
                    .sorted()
                    .toList();
        }
    }

    /** Returns the text of each source and editor stub under a folder, by its relative path. */
    static SortedMap<String, String> read(Path root) throws IOException {
        SortedMap<String, String> texts = new TreeMap<>();
        for (Path file : files(root, ".*\\.(java|ts|lua)")) {
            texts.put(root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
        }
        return texts;
    }

    /** Returns the jar or folder that a class was loaded from. */
    static Path locationOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
