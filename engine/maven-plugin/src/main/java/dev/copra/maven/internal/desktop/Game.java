package dev.copra.maven.internal.desktop;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.GameFacts;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled game.
 *
 * @param classPath the folder of its own classes, then its dependencies
 * @param launcher the class with {@code main}
 * @param title the title of its delegate, or null if the class is no generated launcher
 */
public record Game(
        List<Path> classPath, String launcher, @Nullable String title) {
    private static final String DELEGATE = "dev.copra.app.ApplicationDelegate";

    /** Finds the game with a given class with {@code main} or, for null, with the one launcher of its own. */
    public static Game find(List<Path> classPath, @Nullable String launcher) throws IOException {
        if (!Files.isDirectory(classPath.get(0))) {
            throw new BuildException(
                    "The game has not been compiled. Name a phase before this goal: mvn package copra:GOAL");
        }
        List<URL> urls = new ArrayList<>();
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Class<?> main = launcher != null ? loader.loadClass(launcher) : onlyLauncher(classPath.get(0), loader);
            if (!hasMain(main)) {
                throw new BuildException(launcher + " has no main method. The launcher of a delegate X is XLauncher.");
            }
            return new Game(
                    classPath,
                    main.getName(),
                    isLauncher(main) ? GameFacts.read(loader, main.getName()).title() : null);
        } catch (ClassNotFoundException e) {
            throw new BuildException("The game has no class " + e.getMessage() + ". Check <launcher>.", e);
        }
    }

    private static Class<?> onlyLauncher(Path classes, ClassLoader loader) throws IOException, ClassNotFoundException {
        List<Class<?>> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.sorted().toList()) {
                String name = classes.relativize(file).toString().replace(File.separatorChar, '.');
                if (name.endsWith("Launcher.class")) {
                    found.add(loader.loadClass(name.substring(0, name.lastIndexOf('.'))));
                }
            }
        }
        found.removeIf(type -> !isLauncher(type) || !hasMain(type));
        if (found.isEmpty()) {
            throw new BuildException("The game has no launcher. Annotate a class with @GameDelegate and put"
                    + " copra-processor in <annotationProcessorPaths>, or name a class with main in <launcher>.");
        } else if (found.size() > 1) {
            throw new BuildException("The game has several launchers: "
                    + String.join(", ", found.stream().map(Class::getName).toList())
                    + ". Choose one with -Dcopra.launcher=NAME.");
        }
        return found.get(0);
    }

    private static boolean isLauncher(Class<?> type) {
        return type.getName().endsWith("Launcher")
                && Stream.of(type.getInterfaces())
                        .anyMatch(each -> each.getName().equals(DELEGATE));
    }

    private static boolean hasMain(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .anyMatch(method -> method.getName().equals("main"));
    }
}
