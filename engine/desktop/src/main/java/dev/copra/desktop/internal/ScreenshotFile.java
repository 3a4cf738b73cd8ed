package dev.copra.desktop.internal;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.internal.HostException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file that {@code -Dcopra.screenshot} names. */
final class ScreenshotFile {
    private ScreenshotFile() {}

    /** Makes the file's folder, so that a path that cannot work is refused before the game is played. */
    static void prepare(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw unwritable(file, "it is a folder");
        }
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw unwritable(file, reason(e));
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw unwritable(file, "permission is denied");
        }
    }

    static void write(Path file, byte[] png) {
        prepare(file);
        try {
            Files.write(file, png);
        } catch (IOException e) {
            throw unwritable(file, reason(e));
        }
    }

    /** These two exceptions have only a path for a message. */
    private static String reason(IOException e) {
        if (e instanceof FileAlreadyExistsException) {
            return e.getMessage() + " is not a folder";
        }
        return e instanceof AccessDeniedException ? "permission is denied" : Natives.describe(e);
    }

    private static HostException unwritable(Path file, String reason) {
        return new HostException("The screenshot cannot be written to " + file + ": " + reason
                + ". Give -Dcopra.screenshot a file in a folder that you can write to.");
    }
}
