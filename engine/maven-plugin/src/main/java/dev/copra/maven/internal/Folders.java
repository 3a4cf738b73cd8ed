package dev.copra.maven.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Clears away what an earlier build left. */
public final class Folders {
    private Folders() {}

    /** Deletes a folder with all that it holds, if there is one. Links are not followed. */
    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> tree = Files.walk(folder)) {
                for (Path file : tree.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows keeps a read-only file, as jpackage's launcher is.
                    if (Files.isRegularFile(file) && !Files.isSymbolicLink(file)) {
                        file.toFile().setWritable(true);
                    }
                    Files.delete(file);
                }
            }
        }
    }
}
