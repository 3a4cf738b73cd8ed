package dev.copra.desktop.internal;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.Log;
import dev.copra.platform.internal.RunOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where one game keeps its saves. */
public final class DataFolder implements AutoCloseable {
    private final Path path;
    private final boolean temporary;

    private DataFolder(Path path, boolean temporary) {
        this.path = path;
        this.temporary = temporary;
    }

    /** Makes an empty folder that {@link #close()} removes. */
    public static DataFolder temporary() {
        try {
            return new DataFolder(Files.createTempDirectory("copra-saves-"), true);
        } catch (IOException e) {
            throw new HostException(
                    "No temporary folder for saves can be made in " + System.getProperty("java.io.tmpdir")
                            + ". Give -Djava.io.tmpdir a folder that you can write to.",
                    e);
        }
    }

    static DataFolder of(String id, RunOptions options) {
        Path named = options.data();
        if (named == null) {
            return options.scratchSaves()
                    ? temporary()
                    : new DataFolder(usual(id, Natives.SYSTEM, System::getenv, System.getProperty("user.home")), false);
        }
        if (Files.exists(named) && !Files.isDirectory(named)) {
            throw new HostException("-Dcopra.data=" + named + " names a file: give a folder for the game's saves.");
        }
        return new DataFolder(named, false);
    }

    /** Returns the folder that a system's conventions give to the game with this id. */
    static Path usual(String id, TargetPlatform system, Function<String, @Nullable String> environment, String home) {
        try {
            Path root = switch (system) {
                case WINDOWS -> absoluteOr(environment.apply("APPDATA"), home, "AppData/Roaming");
                case MAC -> Path.of(home, "Library/Application Support");
                default -> absoluteOr(environment.apply("XDG_DATA_HOME"), home, ".local/share");
            };
            return root.resolve(id);
        } catch (InvalidPathException e) {
            throw new HostException(
                    "The folder for saves cannot be named in this locale's encoding: " + e.getInput()
                            + ". Use a UTF-8 locale, such as LANG=C.UTF-8, or name another folder with -Dcopra.data.",
                    e);
        }
    }

    private static Path absoluteOr(@Nullable String variable, String home, String underHome) {
        return variable != null && Path.of(variable).isAbsolute() ? Path.of(variable) : Path.of(home, underHome);
    }

    public Path path() {
        return path;
    }

    /** Removes the folder if it is a temporary one. Safe on any thread, and to repeat. */
    @Override
    public synchronized void close() {
        if (!temporary || !Files.exists(path)) {
            return;
        }
        try (Stream<Path> tree = Files.walk(path)) {
            for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(entry);
            }
        } catch (IOException | UncheckedIOException e) {
            Log.warn("The temporary folder " + path + " could not be removed: " + e);
        }
    }
}
