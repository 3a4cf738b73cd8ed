package dev.copra.asset;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLDecoder;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the file that one full path names. */
final class Locator {
    private final ClassLoader resources;

    Locator(ClassLoader resources) {
        this.resources = resources;
    }

    /** Returns the file at a normalized full path, or null if there is none. */
    @Nullable
    Location find(String fullPath) throws IOException {
        if (!fullPath.startsWith(FullPaths.CLASS_PATH)) {
            Location location = Location.onDisk(fullPath);
            return location.isFile() ? location : null;
        }
        String name = fullPath.substring(FullPaths.CLASS_PATH.length());
        // A folder of that name may hide a file in a later part of the class path, so ask for them all.
        for (URL url : urls(name)) {
            String folder = folderOf(url, name);
            Location location = folder == null ? new Location.InLoader(fullPath, url) : Location.onDisk(folder + name);
            if (location.isFile()) {
                return location;
            }
        }
        return null;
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
        String encoded = text.substring(scheme.length(), end + 1);
        String decoded = URLDecoder.decode(
                encoded.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), "UTF-8");
        String folder = FullPaths.folder(new File(decoded).getAbsolutePath());
        boolean reachable = scheme.equals("file:")
                ? new File(folder + name).exists()
                : Location.onDisk(folder) instanceof Location.InArchive entry
                        && !entry.name().contains("!/");
        return reachable ? folder : null;
    }
}
