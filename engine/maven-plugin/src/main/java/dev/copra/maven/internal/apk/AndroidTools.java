package dev.copra.maven.internal.apk;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.Tool;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The programs that pack an APK: an Android SDK's newest, or else those on the path.
 *
 * @param framework the resources of Android itself, which a manifest refers to
 */
record AndroidTools(Tool aapt2, Tool zipalign, Tool apksigner, Path framework) {
    static final Path DEBIAN_FRAMEWORK = Path.of("/usr/share/android-framework-res/framework-res.apk");

    private static final List<String> ENDINGS = File.separatorChar == '\\' ? List.of(".exe", ".bat") : List.of("");

    /** Finds them all, or names all that are missing. */
    static AndroidTools find(Map<String, String> environment, Path systemFramework) {
        String sdk = environment.getOrDefault("ANDROID_HOME", environment.getOrDefault("ANDROID_SDK_ROOT", ""));
        List<Path> folders = new ArrayList<>();
        List<Path> frameworks = new ArrayList<>();
        if (!sdk.isEmpty()) {
            folders.addAll(newestFirst(Path.of(sdk, "build-tools")));
            newestFirst(Path.of(sdk, "platforms")).forEach(platform -> frameworks.add(platform.resolve("android.jar")));
        }
        Pattern.compile(File.pathSeparator)
                .splitAsStream(environment.getOrDefault("PATH", environment.getOrDefault("Path", "")))
                .filter(folder -> !folder.isEmpty())
                .forEach(folder -> folders.add(Path.of(folder.replace("\"", ""))));
        frameworks.add(systemFramework);

        Search search = new Search(folders);
        AndroidTools tools = new AndroidTools(
                search.tool("aapt2", "aapt"),
                search.tool("zipalign", "zipalign"),
                search.tool("apksigner", "apksigner"),
                search.file(frameworks.stream(), "Android's resources (android.jar)", "android-framework-res"));
        if (!search.missing.isEmpty()) {
            throw new BuildException("An APK cannot be built without " + String.join(", ", search.missing) + ".\n"
                    + "On Debian or Ubuntu: sudo apt-get install " + String.join(" ", search.packages) + "\n"
                    + "Or set ANDROID_HOME to an Android SDK" + (sdk.isEmpty() ? "" : " (it is " + sdk + ")")
                    + ", and run: sdkmanager \"build-tools;35.0.0\" \"platforms;android-35\"");
        }
        return tools;
    }

    private static List<Path> newestFirst(Path parent) {
        return Arrays.stream(Objects.requireNonNullElse(parent.toFile().listFiles(), new File[0]))
                .sorted(Comparator.comparing(AndroidTools::version, Arrays::compare)
                        .reversed())
                .map(File::toPath)
                .toList();
    }

    private static int[] version(File folder) {
        return Pattern.compile("[0-9]{1,9}")
                .matcher(folder.getName())
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
    }

    private static final class Search {
        final List<String> missing = new ArrayList<>();
        final List<String> packages = new ArrayList<>();
        private final List<Path> folders;

        Search(List<Path> folders) {
            this.folders = folders;
        }

        Tool tool(String name, String debianPackage) {
            Stream<Path> candidates =
                    folders.stream().flatMap(folder -> ENDINGS.stream().map(ending -> folder.resolve(name + ending)));
            return new Tool(file(candidates, name, debianPackage));
        }

        Path file(Stream<Path> candidates, String name, String debianPackage) {
            return candidates.filter(Files::isRegularFile).findFirst().orElseGet(() -> {
                missing.add(name);
                packages.add(debianPackage);
                return Path.of(debianPackage);
            });
        }
    }
}
