package dev.copra.desktop.internal.font;

import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.Log;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Where each system keeps its fonts. */
final class FontFolders {
    private static final Pattern FONT_FILE = Pattern.compile("(?is).*\\.(ttf|otf|ttc|otc)");
    private static final int DEPTH = 8;

    private FontFolders() {}

    static List<String> of(TargetPlatform system, Map<String, String> environment, String home) {
        if (system == TargetPlatform.WINDOWS) {
            return List.of(
                    environment.getOrDefault("SystemRoot", "C:/Windows") + "/Fonts",
                    environment.getOrDefault("LOCALAPPDATA", home + "/AppData/Local") + "/Microsoft/Windows/Fonts");
        }
        if (system == TargetPlatform.MAC) {
            return List.of("/System/Library/Fonts", "/Library/Fonts", home + "/Library/Fonts");
        }
        List<String> folders = new ArrayList<>(List.of("/usr/share/fonts", "/usr/local/share/fonts"));
        Pattern.compile(":")
                .splitAsStream(environment.getOrDefault("XDG_DATA_DIRS", ""))
                .filter(folder -> folder.startsWith("/"))
                .forEach(folder -> folders.add(folder + "/fonts"));
        folders.add(environment.getOrDefault("XDG_DATA_HOME", home + "/.local/share") + "/fonts");
        folders.add(home + "/.fonts");
        return folders;
    }

    /** Lists the font files under some folders, passing over whatever is missing or cannot be read. */
    static SortedSet<Path> fontFiles(List<String> folders) {
        SortedSet<Path> files = new TreeSet<>();
        SimpleFileVisitor<Path> collector = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()
                        && FONT_FILE.matcher(file.toString()).matches()) {
                    files.add(file.normalize());
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        };
        for (String folder : folders) {
            try {
                Files.walkFileTree(Path.of(folder), Set.of(FileVisitOption.FOLLOW_LINKS), DEPTH, collector);
            } catch (IOException | InvalidPathException e) {
                Log.warn("Passing over the fonts in " + folder + ": " + e.getMessage());
            }
        }
        return files;
    }
}
