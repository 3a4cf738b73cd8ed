package dev.copra.asset;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLDecoder;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the file that one full path names. */
final class Locator {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";

    private final ClassLoader resources;
    private final LetterCase letterCase;
    private final Set<String> classPathFolders = Collections.newSetFromMap(new ConcurrentHashMap<>());

    Locator(ClassLoader resources, LetterCase letterCase) {
        this.resources = resources;
        this.letterCase = letterCase;
    }

    /** Returns the file at a normalized full path, or null if there is none. */
    @Nullable
    Location find(String fullPath, SearchOrder order) throws IOException {
        if (!fullPath.startsWith(FullPaths.CLASS_PATH)) {
            Location location = Location.onDisk(fullPath);
            return isFile(location, order) ? location : null;
        }
        String name = fullPath.substring(FullPaths.CLASS_PATH.length());
        // A folder of that name may hide a file in a later part of the class path, so ask for them all.
        for (URL url : urls(name)) {
            String folder = folderOf(url, name);
            if (folder != null) {
                classPathFolders.add(folder);
            }
            Location location = folder == null ? new Location.InLoader(fullPath, url) : Location.onDisk(folder + name);
            if (isFile(location, order)) {
                return location;
            }
        }
        return null;
    }

    /** Returns the names of the files under a folder's full path, as far as they can be listed. */
    Set<String> list(String folder) {
        Set<String> names = new HashSet<>();
        if (!folder.startsWith(FullPaths.CLASS_PATH)) {
            Listing.addAll(folder, names);
            return names;
        }
        Set<String> parts = new HashSet<>(classPathFolders);
        try {
            // A loader does not tell its parts, but each folder has the empty name, and each jar a manifest.
            for (URL url : Collections.list(resources.getResources(""))) {
                if (url.getProtocol().equals("file")) {
                    parts.add(decode(url.getPath()));
                }
            }
            for (URL url : urls(MANIFEST)) {
                Optional.ofNullable(folderOf(url, MANIFEST)).ifPresent(parts::add);
            }
        } catch (IOException | IllegalArgumentException e) {
            // A suggestion is not worth hiding the error that it was meant for.
        }
        parts.forEach(part -> Listing.addAll(part + folder.substring(FullPaths.CLASS_PATH.length()), names));
        return names;
    }

    void forget() {
        letterCase.forget();
    }

    private boolean isFile(Location location, SearchOrder order) throws IOException {
        if (!(location instanceof Location.InFolder)) {
            return location.isFile();
        }
        // Case counts from the game's own folders down. Above them a path is the machine's, as its user typed it.
        String path = location.fullPath();
        int start = Stream.of(List.of(order.root()), order.paths(), classPathFolders)
                .flatMap(Collection::stream)
                .filter(folder -> !folder.isEmpty() && path.startsWith(folder))
                .mapToInt(String::length)
                .min()
                .orElse(path.lastIndexOf('/') + 1);
        return location.isFile() && letterCase.matches(path, start);
    }

    private List<URL> urls(String name) throws IOException {
        if (name.isEmpty() || name.equals("..") || name.startsWith("../")) {
            return List.of();
        }
        try {
            List<URL> urls = Collections.list(resources.getResources(name));
            // Many custom loaders override only the singular method.
            URL only = urls.isEmpty() ? resources.getResource(name) : null;
            return only == null ? urls : List.of(only);
        } catch (IllegalArgumentException e) {
            throw new IOException("the class loader cannot take the name " + name, e);
        }
    }

    /**
     * Returns the folder or archive on disk that holds a resource, if there is one. The name's own part of the URL is
     * cut off and not decoded, because loaders encode some characters wrongly.
     */
    private static @Nullable String folderOf(URL url, String name) throws IOException {
        String text = url.toString().replaceFirst("#runtime$", "").replaceFirst("/$", "");
        String scheme = text.startsWith("jar:") ? "jar:file:" : "file:";
        int end = text.length();
        for (int steps = name.split("/", -1).length; steps > 0; steps--) {
            end = text.lastIndexOf('/', end - 1);
        }
        if (!text.startsWith(scheme) || end < scheme.length()) {
            return null;
        }
        String folder = decode(text.substring(scheme.length(), end + 1));
        boolean reachable = scheme.equals("file:")
                ? new File(folder + name).exists()
                : Location.onDisk(folder) instanceof Location.InArchive entry
                        && !entry.name().contains("!/");
        return reachable ? folder : null;
    }

    private static String decode(String folder) throws IOException {
        String decoded = URLDecoder.decode(
                folder.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), "UTF-8");
        return FullPaths.folder(new File(decoded).getAbsolutePath());
    }
}
