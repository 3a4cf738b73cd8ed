package dev.copra.app.internal.replay;

import dev.copra.asset.internal.Content;
import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.Platform;
import dev.copra.spi.GameSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The first line of a recording: which game it is of, and what that found when it started.
 *
 * @param preferences the text of the preferences' file, which has a version of its own; empty for none
 */
public record Start(
        String game,
        String title,
        long seed,
        Locale locale,
        TargetPlatform platform,
        int width,
        int height,
        String preferences) {
    /** The key of the format's version, which also marks a file as a recording. */
    static final String VERSION_KEY = "copraRecording";

    static final int VERSION = 1;

    /** As long as a preferences' file may be. */
    static final int LONGEST_TEXT = 40 * 1024 * 1024;

    private static final String PREFERENCES = "preferences.json";

    static Start of(GameSettings settings, Platform host) {
        return new Start(
                settings.id(),
                settings.title(),
                host.randomSeed(),
                host.locale(),
                host.target(),
                host.window().width(),
                host.window().height(),
                savedPreferences(host.dataFolder().resolve(PREFERENCES)));
    }

    /** Makes the preferences in a folder for saves those of the recorded game. */
    void restorePreferences(Path folder) {
        try {
            Files.createDirectories(folder);
            Files.write(folder.resolve(PREFERENCES), preferences.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new HostException("The recording's preferences cannot be put in " + folder + ": " + e, e);
        }
    }

    private static String savedPreferences(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = Content.readPast(LONGEST_TEXT, in, Files.size(file));
            return bytes.length > LONGEST_TEXT ? "" : Content.text(bytes);
        } catch (IOException e) {
            // The game cannot load it either: it says so, and starts from its defaults.
            return "";
        }
    }
}
