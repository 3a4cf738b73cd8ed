package dev.copra.asset;

import dev.copra.asset.internal.Content;
import dev.copra.platform.internal.Log;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** The file behind {@link Preferences}. It never overwrites what it could not load. */
final class PreferenceFile {
    private final Path folder;
    private final Path file;
    private boolean loadFailed;

    PreferenceFile(Path folder) {
        this.folder = folder;
        this.file = folder.resolve("preferences.json");
    }

    /** Returns the saved values or, after a warning, none. */
    PreferenceValues load() {
        try {
            return readOrSetAside();
        } catch (IOException e) {
            loadFailed = true;
            Log.warn("Cannot load " + file + " (" + e.getMessage() + "). The game starts from its defaults, and "
                    + "will not overwrite that file. Check its permissions, or move it away.");
            return new PreferenceValues();
        }
    }

    void save(PreferenceValues values) {
        try {
            // Look again: the file may have been edited, or written by a newer game, since it was loaded.
            if (!readOrSetAside().asMap().isEmpty() && loadFailed) {
                throw new IOException("it holds values that could not be loaded earlier; restart the game to use them");
            }
            AtomicFile.write(file, PreferenceFormat.write(values));
            loadFailed = false;
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot save preferences to " + file + " (" + e + "). The values are still in memory. Check the "
                            + "permissions and free space there, or name another folder with -Dcopra.data=DIR.",
                    e);
        }
    }

    private PreferenceValues readOrSetAside() throws IOException {
        if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS) || Files.isRegularFile(folder)) {
            return new PreferenceValues();
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not a plain file");
        }
        byte[] bytes;
        try (InputStream in = new FileInputStream(file.toFile())) {
            bytes = Content.readPast(PreferenceFormat.MAX_SIZE, in, Files.size(file));
        }
        try {
            return PreferenceFormat.read(bytes);
        } catch (PreferenceFormat.Unusable e) {
            Log.warn(file + " " + e.getMessage() + ", so the game goes on without it. It is kept as " + setAside(e)
                    + ". To use it, " + (e.newer ? "update the game" : "mend it") + " and give it its old name.");
            return new PreferenceValues();
        }
    }

    private Path setAside(PreferenceFormat.Unusable why) throws IOException {
        for (int number = 1; ; number++) {
            Path aside = folder.resolve("preferences." + (why.newer ? "newer-" : "damaged-") + number + ".json");
            try {
                return Files.move(file, aside).getFileName();
            } catch (FileAlreadyExistsException taken) {
                // An earlier file has that name, so try the next.
            } catch (IOException e) {
                throw new IOException("it " + why.getMessage() + " and cannot be set aside: " + e, e);
            }
        }
    }
}
