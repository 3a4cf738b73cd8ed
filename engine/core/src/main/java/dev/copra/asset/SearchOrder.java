package dev.copra.asset;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where names are sought. Immutable, so that a lookup on another thread sees one whole order.
 *
 * @param root the resource root, absolute
 * @param paths the search paths as folders, relative to the root or absolute
 * @param resolutions the resolution directories
 * @param aliases the name that is sought in place of each normalized name
 */
record SearchOrder(String root, List<String> paths, List<String> resolutions, Map<String, String> aliases) {
    static final SearchOrder DEFAULT = new SearchOrder(FullPaths.CLASS_PATH, List.of(""), List.of(""), Map.of());

    SearchOrder withRoot(String newRoot) {
        return new SearchOrder(newRoot, paths, resolutions, aliases);
    }

    SearchOrder withPaths(List<String> newPaths) {
        return new SearchOrder(root, foldersThenDefault(newPaths), resolutions, aliases);
    }

    SearchOrder withResolutions(List<String> newResolutions) {
        return new SearchOrder(root, paths, foldersThenDefault(newResolutions), aliases);
    }

    SearchOrder withAliases(Map<String, String> newAliases) {
        return new SearchOrder(root, paths, resolutions, Map.copyOf(newAliases));
    }

    /** Returns the search paths, each made absolute. */
    List<String> fullPaths() {
        Set<String> full = new LinkedHashSet<>();
        for (String path : paths) {
            full.add(FullPaths.isAbsolute(path) ? path : FullPaths.folder(root + path));
        }
        return List.copyOf(full);
    }

    /** Returns every full path that a name may stand for, best first. */
    Set<String> candidates(String filename) {
        String normal = FullPaths.normalize(filename);
        Set<String> candidates = new LinkedHashSet<>();
        if (!FullPaths.isAbsolute(normal)) {
            normal = aliases.getOrDefault(normal, normal);
        }
        if (FullPaths.isAbsolute(normal)) {
            candidates.add(normal);
            if (!normal.startsWith("/")) {
                return candidates;
            }
            // Java programmers write "/ship.png" for a resource.
            normal = normal.substring(1);
            normal = aliases.getOrDefault(normal, normal);
        }
        int fileStart = normal.lastIndexOf('/') + 1;
        String folder = normal.substring(0, fileStart);
        String file = normal.substring(fileStart);
        if (file.isEmpty() || file.equals("..")) {
            // These name a folder, even where the search path is an archive and so a file itself.
            return candidates;
        }
        for (String path : fullPaths()) {
            for (String resolution : resolutions) {
                candidates.add(FullPaths.normalize(path + folder + resolution + file));
            }
        }
        return candidates;
    }

    static List<String> adding(List<String> list, String item, boolean front) {
        List<String> longer = new ArrayList<>(list);
        longer.add(front ? 0 : list.size(), item);
        return longer;
    }

    private static List<String> foldersThenDefault(List<String> paths) {
        Set<String> folders = new LinkedHashSet<>();
        for (String path : paths) {
            folders.add(FullPaths.folder(path));
        }
        folders.add("");
        return List.copyOf(folders);
    }
}
