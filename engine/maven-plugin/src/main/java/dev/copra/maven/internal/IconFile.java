package dev.copra.maven.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The one picture that is the icon of the window, the image and the APK. */
public final class IconFile {
    private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G'};

    private IconFile() {}

    /** Refuses a file that one of the three could not use, so that every goal takes the same. */
    public static void check(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new BuildException("There is no file " + file + ", which <icon> names in the pom.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (!Arrays.equals(in.readNBytes(PNG.length), PNG)) {
                throw new BuildException("The icon " + file + " is not a PNG. Give <icon> a square one.");
            }
        }
    }
}
