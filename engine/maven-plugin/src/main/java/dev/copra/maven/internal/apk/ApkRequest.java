package dev.copra.maven.internal.apk;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that goes into an APK.
 *
 * @param game the folders and jars of the game and the engine, whose calls are checked against Android 26
 * @param libraries the other jars and AARs
 * @param androidFolder may hold {@code AndroidManifest.xml}, {@code res}, {@code assets} and {@code proguard-rules.pro}
 * @param activity the subclass of {@code CopraActivity}, or null to find or write one
 * @param launcher the delegate's class, or null to find it
 * @param shrinkAgainst a jar of Android's classes to have unused code dropped, or null to keep it all
 * @param key the key to release with, or null for a debuggable APK under the machine's debug key
 */
public record ApkRequest(
        List<Path> game,
        List<Path> libraries,
        Path androidFolder,
        @Nullable String activity,
        @Nullable String launcher,
        AppDetails app,
        @Nullable Path shrinkAgainst,
        @Nullable SigningKey key) {
    /** The oldest Android that a game runs on. */
    public static final int MIN_SDK = 26;
}
