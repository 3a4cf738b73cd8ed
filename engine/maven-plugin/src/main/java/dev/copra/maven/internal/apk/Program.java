package dev.copra.maven.internal.apk;

import dev.copra.maven.internal.JarFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A class path as one tree of files. Of two of a name the first counts, as it does on the desktop. */
final class Program implements Closeable {
    private static final String CLASS = ".class";

    /** By internal name, like {@code java/lang/String}. */
    final Map<String, byte[]> classes = new TreeMap<>();

    /** The classes of the game and the engine, as against those of libraries. */
    final Set<String> own = new HashSet<>();

    /** All else, by its name in the APK. */
    final Map<String, Path> files = new TreeMap<>();

    /** The lines of each file for {@code ServiceLoader}, which are merged. */
    final Map<String, String> services = new TreeMap<>();

    final List<String> keepRules = new ArrayList<>();

    private final Deque<FileSystem> archives = new ArrayDeque<>();

    /** Adds a folder, a jar or an AAR. */
    void add(Path entry, boolean isOwn) throws IOException {
        if (!Files.exists(entry)) {
            return;
        }
        String name = entry.getFileName().toString();
        Path root = Files.isDirectory(entry) ? entry : open(entry);
        if (name.endsWith(".aar")) {
            add(root.resolve("classes.jar"), isOwn);
            addFolder(root.resolve("jni"), "lib/");
            addFolder(root.resolve("assets"), "assets/");
            addKeepRules(root.resolve("proguard.txt"));
            return;
        }
        for (Map.Entry<String, Path> file : list(root).entrySet()) {
            addFile(file.getKey(), file.getValue(), name, isOwn);
        }
    }

    /** Adds the files of a folder, if there is one, under a prefix. */
    void addFolder(Path folder, String prefix) throws IOException {
        if (Files.isDirectory(folder)) {
            list(folder).forEach((name, file) -> files.putIfAbsent(prefix + name, file));
        }
    }

    void addKeepRules(Path file) throws IOException {
        if (Files.exists(file)) {
            Files.readString(file).replace("\uFEFF", "").lines().forEach(keepRules::add);
        }
    }

    /** Returns a loader of the classes, with which the build can ask the game about itself. */
    ClassLoader loader() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name.replace('.', '/'));
                if (bytes == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
    }

    @Override
    public void close() throws IOException {
        while (!archives.isEmpty()) {
            archives.pop().close();
        }
    }

    private void addFile(String name, Path file, String source, boolean isOwn) throws IOException {
        if (JarFiles.listsServices(name)) {
            services.merge(name, Files.readString(file) + "\n", String::concat);
        } else if (name.startsWith("META-INF/proguard/")) {
            addKeepRules(file);
        } else if (JarFiles.describesItsJar(name) || name.matches("META-INF/(versions|copra/stubs)/.*")) {
            // The latter are for newer Javas than Android's, and for editors.
            return;
        } else if (name.endsWith(CLASS)) {
            String type = name.substring(0, name.length() - CLASS.length());
            if (classes.putIfAbsent(type, Files.readAllBytes(file)) == null && isOwn) {
                own.add(type);
            }
        } else {
            files.putIfAbsent(JarFiles.mergedName(name, source), file);
        }
    }

    private Path open(Path archive) throws IOException {
        archives.push(FileSystems.newFileSystem(archive));
        return archives.element().getPath("/");
    }

    private static Map<String, Path> list(Path root) throws IOException {
        Map<String, Path> found = new TreeMap<>();
        String separator = root.getFileSystem().getSeparator();
        try (Stream<Path> tree = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            tree.filter(Files::isRegularFile)
                    .forEach(file -> found.put(root.relativize(file).toString().replace(separator, "/"), file));
        }
        return found;
    }
}
