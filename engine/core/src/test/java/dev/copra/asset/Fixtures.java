package dev.copra.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Folders and archives in which each file holds its own name. */
final class Fixtures {
    private Fixtures() {}

    static Path folder(Path folder, String... names) throws IOException {
        for (String name : names) {
            Path file = child(folder, name);
            Files.createDirectories(file.getParent());
            Files.writeString(file, name);
        }
        return folder;
    }

    static Path jar(Path jar, String... names) throws IOException {
        Files.createDirectories(jar.getParent());
        Set<String> folders = new HashSet<>();
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : names) {
                String folder = name.substring(0, name.lastIndexOf('/') + 1);
                if (!folder.isEmpty() && folders.add(folder)) {
                    out.putNextEntry(new ZipEntry(folder));
                }
                out.putNextEntry(new ZipEntry(name));
                out.write(name.getBytes(UTF_8));
            }
        }
        return jar;
    }

    /** Resolves a name, or skips the test where the locale cannot spell it. */
    static Path child(Path folder, String name) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException e) {
            assumeTrue("true".equals(System.getenv("CI")), "needs a UTF-8 locale, such as LC_ALL=C.UTF-8");
            throw e;
        }
    }

    static String slashed(Path path) {
        return path.toString().replace('\\', '/');
    }

    static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    static String standardErrorOf(Runnable action) {
        PrintStream original = System.err;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        System.setErr(new PrintStream(bytes, true, UTF_8));
        try {
            action.run();
        } finally {
            System.setErr(original);
        }
        return bytes.toString(UTF_8);
    }
}
