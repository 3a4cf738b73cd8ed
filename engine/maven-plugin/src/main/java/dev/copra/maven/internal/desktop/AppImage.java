package dev.copra.maven.internal.desktop;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.Folders;
import dev.copra.maven.internal.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A game as a program of this system, with its own Java runtime, made by jpackage.
 *
 * @param icon a PNG, or null for Java's own
 * @param modules the JDK's modules to have beside those that the classes name
 * @param options more options for jpackage
 */
public record AppImage(
        String name, String version, @Nullable Path icon, List<String> modules, List<String> options) {
    private static final Pattern NUMBERS = Pattern.compile("[1-9]\\d*(\\.\\d+){0,2}|0(\\.\\d+){1,2}");
    private static final String JAR = "game.jar";

    /** Builds the image in the folder {@code image} of a build's folder, and returns what a player starts. */
    public Path build(Game game, Path target) throws IOException {
        Os os = Os.current();
        Path steps = target.resolve("image-steps");
        Folders.delete(steps);
        Files.createDirectories(steps);
        List<String> arguments = arguments(os);
        if (icon != null) {
            Files.write(steps.resolve("icon." + os.iconExtension), Icons.convert(icon, os));
            arguments.addAll(List.of("--icon", "icon." + os.iconExtension));
        }
        List<Path> classPath = game.classPath().stream().filter(os::uses).toList();
        RunnableJar.write(new Game(classPath, game.launcher(), game.title()), version, steps.resolve("input/" + JAR));
        arguments.addAll(List.of("--add-modules", neededModules(steps)));
        arguments.addAll(options);
        Tool.ofJdk("jpackage").runIn(steps, arguments);

        Path images = target.resolve("image");
        Folders.delete(images);
        Files.move(steps.resolve("output"), images);
        Folders.delete(steps);
        return images.resolve(os.program(fileName()));
    }

    List<String> arguments(Os os) {
        List<String> arguments = new ArrayList<>(List.of("--type", "app-image", "--name", fileName()));
        arguments.addAll(List.of("--input", "input", "--main-jar", JAR, "--dest", "output"));
        arguments.addAll(List.of("--java-options", "--enable-native-access=ALL-UNNAMED"));
        // Windows and macOS take only numbers, and macOS no 0 at first.
        Matcher numbers = NUMBERS.matcher(version);
        if (numbers.lookingAt() && !(os == Os.MAC && version.startsWith("0"))) {
            arguments.addAll(List.of("--app-version", numbers.group()));
        }
        return arguments;
    }

    /** Returns the name less what a file's cannot have on some system, or what jpackage would take for an order. */
    String fileName() {
        // The launcher for Linux puts its own path between apostrophes in a command for the shell.
        String safe = name.replace("'", "")
                .replaceAll("[\\\\/:*?\"<>|$\\p{Cntrl}\\s]+", " ")
                .replaceAll("^[-@. ]+|[. ]+$", "");
        if (safe.isEmpty()) {
            throw new BuildException("\"" + name + "\" cannot be the name of a program. Give one in <imageName>.");
        }
        return safe;
    }

    private String neededModules(Path steps) throws IOException {
        String release = String.valueOf(Runtime.version().feature());
        String named = Tool.ofJdk("jdeps")
                .runIn(
                        steps,
                        List.of(
                                "-q",
                                "--print-module-deps",
                                "--ignore-missing-deps",
                                "--multi-release",
                                release,
                                "input/" + JAR));
        List<String> needed = new ArrayList<>(modules);
        needed.add(named.strip());
        return String.join(",", needed);
    }
}
