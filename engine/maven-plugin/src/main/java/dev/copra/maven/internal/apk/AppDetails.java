package dev.copra.maven.internal.apk;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Android is told of a game, beyond what its delegate says.
 *
 * @param applicationId the package, or null for the delegate's id
 * @param orientation a value of {@code android:screenOrientation}, or null to follow the design's shape
 * @param icon a PNG, or null for Android's own
 */
public record AppDetails(
        @Nullable String applicationId,
        String versionName,
        int versionCode,
        int targetSdk,
        @Nullable String orientation,
        @Nullable Path icon,
        List<String> permissions) {}
