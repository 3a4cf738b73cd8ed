package dev.copra.window;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The command line of a game: by default with the tests' class path, a home folder of its own and no display. */
final class Launch {
    private final Path home;
    private final List<String> options = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();
    private List<Path> classPath = testClassPath();

    Launch(Path home) {
        this.home = home;
        with("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.home=" + home);
    }

    static List<Path> testClassPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(Path::of)
                .toList();
    }

    /** Returns the jar or the folder that a class comes from. */
    static Path sourceOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    Launch on(Desktop desktop) {
        return withVariable("DISPLAY", desktop.display());
    }

    Launch with(String... jvmOptions) {
        options.addAll(List.of(jvmOptions));
        return this;
    }

    Launch withVariable(String name, String value) {
        environment.put(name, value);
        return this;
    }

    Launch withoutTheJarOf(Class<?> type) {
        classPath = classPath.stream()
                .filter(entry -> !entry.equals(sourceOf(type)))
                .toList();
        return this;
    }

    GameProcess start(Class<?> main, String... arguments) throws IOException {
        String path = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        return with("--enable-native-access=ALL-UNNAMED", "-cp", path, main.getName())
                .with(arguments)
                .start();
    }

    GameProcess startJar(Path jar) throws IOException {
        return with("-jar", jar.toString()).start();
    }

    private GameProcess start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.command().addAll(options);
        builder.environment()
                .keySet()
                .removeAll(
                        Set.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        builder.environment().putAll(environment);
        return new GameProcess(builder.directory(home.toFile()), home);
    }
}
