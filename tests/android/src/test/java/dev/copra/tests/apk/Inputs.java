package dev.copra.tests.apk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The jars and folders that a game's build would be given. */
final class Inputs {
    private Inputs() {}

    static List<Path> engine() {
        return holding("dev.copra.annotations.Key", "dev.copra.app.Director", "dev.copra.android.CopraView");
    }

    static List<Path> javaScript() {
        return holding("dev.copra.js.internal.JsProvider");
    }

    static List<Path> libraries() {
        return holding(
                "org.jspecify.annotations.Nullable",
                "com.fasterxml.jackson.core.JsonFactory",
                "com.dd.plist.NSObject",
                "mil.nga.tiff.TiffReader",
                "org.mozilla.javascript.Context");
    }

    static List<Path> holding(String... classNames) {
        return Arrays.stream(classNames).map(Inputs::entryOf).toList();
    }

    /** Returns the entries of the tests' class path in which a pattern is found. */
    static List<Path> matching(String pattern) {
        List<Path> found = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> Pattern.compile(pattern)
                        .matcher(entry.replace('\\', '/'))
                        .find())
                .map(Path::of)
                .toList();
        assertThat(found).as(pattern).isNotEmpty();
        return found;
    }

    @SafeVarargs
    static List<Path> join(List<Path>... parts) {
        List<Path> all = new ArrayList<>();
        for (List<Path> part : parts) {
            all.addAll(part);
        }
        return all;
    }

    /** Makes a class folder of one of the packages under this, with its scripts at the root. */
    static List<Path> game(String subpackage, Path parent) throws IOException {
        String name = "dev/copra/tests/apk/" + subpackage;
        Path root = parent.resolve(subpackage + " classes");
        Path classes = Files.createDirectories(root.resolve(name));
        try (Stream<Path> files = Files.list(entryOf(Inputs.class.getName()).resolve(name))) {
            for (Path file : files.toList()) {
                Files.copy(file, (file.toString().endsWith(".js") ? root : classes).resolve(file.getFileName()));
            }
        }
        return List.of(root);
    }

    static String classPath(List<Path> entries) {
        return String.join(
                File.pathSeparator, entries.stream().map(Path::toString).toList());
    }

    /** Runs a program that must succeed, and returns all that it printed. */
    static String run(Object... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Arrays.stream(command).map(String::valueOf).toList())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s: %s", command[0], output).isZero();
        return output;
    }

    private static Path entryOf(String className) {
        try {
            Class<?> type = Class.forName(className, false, Inputs.class.getClassLoader());
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (ClassNotFoundException | URISyntaxException e) {
            throw new AssertionError(e);
        }
    }
}
