package dev.copra.tests;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Files that other programs wrote, which lie beside the checkout or where {@code -Dcopra.shared} says. */
public final class SharedFiles {
    private SharedFiles() {}

    /** Returns the full path of one of their folders, or skips the test where that is absent. */
    public static Path folder(String name) {
        Path folder = Path.of(System.getProperty("copra.shared", "../../../shared"), name)
                .toAbsolutePath()
                .normalize();
        assumeTrue(Files.isDirectory(folder), "There is no " + folder + ". Name its place with -Dcopra.shared.");
        return folder;
    }
}
