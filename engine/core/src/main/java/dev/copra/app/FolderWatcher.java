package dev.copra.app;

import dev.copra.asset.internal.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scripts and assets under a folder that have changed. It looks at their times, since the JDK's own watcher
 * takes up to ten seconds on macOS.
 */
final class FolderWatcher {
    private static final Set<String> SCRIPTS = Set.of("js", "lua");
    /** Where cocos projects keep whole engines, which a game does not load. */
    private static final Set<String> SKIPPED = Set.of("frameworks", "node_modules");

    private record Stamp(FileTime modified, long size) {}

    private final Path folder;
    private final Map<Path, Stamp> reported;
    private Map<Path, Stamp> lastSeen;

    FolderWatcher(Path folder) {
        this.folder = folder;
        lastSeen = scan();
        reported = new HashMap<>(lastSeen);
    }

    /** Returns the changed files that look as they did at the last call, and so are no longer being written. */
    List<Path> poll() {
        Map<Path, Stamp> seen = scan();
        List<Path> changed = new ArrayList<>();
        seen.forEach((file, stamp) -> {
            if (stamp.equals(lastSeen.get(file)) && !stamp.equals(reported.put(file, stamp))) {
                changed.add(file);
            }
        });
        lastSeen = seen;
        return changed;
    }

    private static boolean isWatched(String extension) {
        return SCRIPTS.contains(extension)
                || AssetReloading.IMAGES.contains(extension)
                || AssetReloading.OTHERS.contains(extension);
    }

    private Map<Path, Stamp> scan() {
        Map<Path, Stamp> stamps = new TreeMap<>();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                            String name = String.valueOf(directory.getFileName());
                            boolean skip =
                                    !directory.equals(folder) && (name.startsWith(".") || SKIPPED.contains(name));
                            return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (isWatched(Names.extension(file.toString()))) {
                                stamps.put(file, new Stamp(attributes.lastModifiedTime(), attributes.size()));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        // Editors make and delete files as they save.
                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException gone) {
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult postVisitDirectory(Path directory, @Nullable IOException gone) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return stamps;
    }
}
