package dev.copra.tests.install;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Skips a test that lacks a program, except in CI, where it fails. */
final class Needs {
    static final Path OWN_JDK = Path.of(System.getProperty("java.home"));

    private Needs() {}

    static void programs(String... names) {
        for (String name : names) {
            require(
                    Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                            .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
                    name + " is not on the path");
        }
    }

    /** Returns the one that JDK25_HOME names, or else one beside the JDK that runs the tests. */
    static Path jdk25() throws IOException {
        if (System.getenv("JDK25_HOME") != null) {
            return Path.of(System.getenv("JDK25_HOME"));
        }
        List<Path> found = new ArrayList<>();
        try (Stream<Path> siblings = Files.list(OWN_JDK.getParent())) {
            for (Path jdk : siblings.sorted().toList()) {
                Path release = jdk.resolve("release");
                if (Files.isRegularFile(release) && Files.readString(release).contains("JAVA_VERSION=\"25")) {
                    found.add(jdk);
                }
            }
        }
        require(!found.isEmpty(), "There is no JDK 25: set JDK25_HOME");
        return found.get(0);
    }

    private static void require(boolean present, String reason) {
        if (!present && Boolean.parseBoolean(System.getenv("CI"))) {
            throw new AssertionError(reason);
        }
        assumeTrue(present, reason);
    }
}
