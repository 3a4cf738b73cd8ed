package dev.copra.asset;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.asset.internal.Content;
import dev.copra.platform.internal.Log;
import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds and reads a game's files, in folders and jars alike. Safe on any thread.
 *
 * <p>A name is sought on each search path and, within one, in each resolution directory: with {@code hd},
 * {@code ui/a.png} is first sought as {@code <path>/ui/hd/a.png}. The first file found wins, and is remembered until the
 * order changes. A full path, which every method takes in place of a name, looks like {@code /game/res/ui/a.png} or
 * {@code /game/game.jar!/ui/a.png}.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class FileUtils {
    /** The size in bytes of the largest file that is read: 256 MiB. */
    public static final int MAX_FILE_SIZE = 256 * 1024 * 1024;

    private final Locator locator;
    private final Supplier<Path> writableFolder;
    private final Set<String> warnings = Collections.newSetFromMap(new ConcurrentHashMap<>());
    private volatile Lookup lookup = new Lookup(SearchOrder.DEFAULT);

    /** An order and what it has found. They are replaced together, so a lookup in flight cannot leave a stale entry. */
    private record Lookup(SearchOrder order, Map<String, Location> found) {
        Lookup(SearchOrder order) {
            this(order, new ConcurrentHashMap<>());
        }
    }

    /**
     * Creates one whose resource root is the class path.
     *
     * @param resources the loader whose class path that is
     * @param writableFolder gives the folder for saves, and is asked only by {@link #getWritablePath()}
     */
    @Hidden
    public FileUtils(ClassLoader resources, Supplier<Path> writableFolder) {
        this(new Locator(resources, new LetterCase(File::list)), writableFolder);
    }

    FileUtils(Locator locator, Supplier<Path> writableFolder) {
        this.locator = locator;
        this.writableFolder = writableFolder;
    }

    /** Returns the full path of the resource root, ending in a slash. At first it is {@code classpath:/}. */
    public String getDefaultResourceRootPath() {
        return lookup.order().root();
    }

    /**
     * Moves the resource root, and the relative search paths with it.
     *
     * @param path a folder, a jar or zip, or a folder in one ({@code game.zip!/res}), absolute or relative to the
     *     working directory; {@code classpath:/res} for a folder on the class path; or "" for the class path itself
     */
    public synchronized void setDefaultResourceRootPath(String path) {
        String root = path.isEmpty() ? FullPaths.CLASS_PATH : path;
        use(lookup.order()
                .withRoot(FullPaths.folder(FullPaths.isAbsolute(root) ? root : FullPaths.of(new File(root)))));
    }

    /** Returns the search paths in order, as full paths that end in a slash. The list cannot be changed. */
    public List<String> getSearchPaths() {
        return lookup.order().fullPaths();
    }

    /**
     * Replaces the search paths. Each is relative to the resource root, or an absolute folder or archive. The root
     * itself ("") comes last unless the list has it.
     */
    public synchronized void setSearchPaths(List<String> searchPaths) {
        use(lookup.order().withPaths(searchPaths));
    }

    /** Adds a search path at the very end, behind the resource root. */
    public void addSearchPath(String path) {
        addSearchPath(path, false);
    }

    /** Adds a search path at the front or at the very end. One that is there already keeps the earlier place. */
    public synchronized void addSearchPath(String path, boolean front) {
        setSearchPaths(SearchOrder.adding(lookup.order().paths(), path, front));
    }

    /** Returns the resolution directories in order. Each ends in a slash, but for "". The list cannot be changed. */
    public List<String> getSearchResolutionsOrder() {
        return lookup.order().resolutions();
    }

    /** Replaces the resolution directories. The name's own folder ("") comes last unless the list has it. */
    public synchronized void setSearchResolutionsOrder(List<String> directories) {
        use(lookup.order().withResolutions(directories));
    }

    /** Adds a resolution directory at the very end, behind the name's own folder. */
    public void addSearchResolutionsOrder(String directory) {
        addSearchResolutionsOrder(directory, false);
    }

    /** Adds a resolution directory at the front or at the very end. */
    public synchronized void addSearchResolutionsOrder(String directory, boolean front) {
        setSearchResolutionsOrder(SearchOrder.adding(getSearchResolutionsOrder(), directory, front));
    }

    /** Replaces the aliases: where a key is asked for, its value is sought. */
    public synchronized void setFilenameLookupDictionary(Map<String, String> aliases) {
        Map<String, String> normal = new HashMap<>();
        aliases.forEach((name, alias) -> normal.put(FullPaths.normalize(name), FullPaths.normalize(alias)));
        use(lookup.order().withAliases(normal));
    }

    /** Forgets where files were found. Call it after adding or removing files that were already looked up. */
    public synchronized void purgeCachedEntries() {
        use(lookup.order());
    }

    /** Tells whether a name is a full path in form. */
    public boolean isAbsolutePath(String path) {
        return FullPaths.isAbsolute(path);
    }

    /**
     * Returns a file's full path, or "" if there is no such file. As in cocos2d-x, an absolute name comes back even
     * then: use {@link #isFileExist} or {@link #requireFullPath} to be sure of a file.
     */
    public String fullPathForFilename(String filename) {
        Location location = find(filename, new StringBuilder());
        if (location != null) {
            return location.fullPath();
        }
        return FullPaths.isAbsolute(filename) ? filename : "";
    }

    /** Tells whether a name leads to a file. A folder is not a file. */
    public boolean isFileExist(String filename) {
        return find(filename, new StringBuilder()) != null;
    }

    /**
     * Returns the full path of a file that must exist.
     *
     * @throws AssetException if it does not, naming every place where it was sought, and the nearest name
     */
    public String requireFullPath(String filename) {
        return require(filename).fullPath();
    }

    /**
     * Reads a whole file.
     *
     * @throws AssetException if it is missing, unreadable or larger than {@link #MAX_FILE_SIZE}
     */
    public byte[] getDataFromFile(String filename) {
        Location location = require(filename);
        try {
            return location.read(MAX_FILE_SIZE);
        } catch (IOException first) {
            // The remembered file may have gone since, as when a patch is removed.
            lookup.found().remove(filename);
            Location current = require(filename);
            if (current.fullPath().equals(location.fullPath())) {
                throw unreadable(filename, location, first);
            }
            try {
                return current.read(MAX_FILE_SIZE);
            } catch (IOException second) {
                throw unreadable(filename, current, second);
            }
        }
    }

    /**
     * Reads a whole file as UTF-8. A byte order mark is dropped, and line ends stay as they are.
     *
     * @throws AssetException if it is missing, unreadable, larger than {@link #MAX_FILE_SIZE} or not UTF-8
     */
    public String getStringFromFile(String filename) {
        try {
            return Content.text(getDataFromFile(filename));
        } catch (CharacterCodingException e) {
            throw unreadable(filename, require(filename), new IOException("it is not UTF-8 text; save it as UTF-8", e));
        }
    }

    /**
     * Returns the full path of the folder for this game's saves, ending in a slash. The folder is made if need be.
     *
     * @throws AssetException if it cannot be made
     */
    public String getWritablePath() {
        Path folder = writableFolder.get();
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new AssetException(
                    "Cannot make the folder for saves, " + folder + " (" + e + "). Name another with -Dcopra.data=DIR.",
                    e);
        }
        return FullPaths.folder(FullPaths.of(folder.toFile()));
    }

    private void use(SearchOrder order) {
        lookup = new Lookup(order);
        locator.forget();
    }

    private Location require(String filename) {
        StringBuilder sought = new StringBuilder();
        Location location = find(filename, sought);
        if (location == null) {
            throw MissingFile.error(filename, sought, getSearchPaths(), locator);
        }
        return location;
    }

    /** Looks a name up, and adds a line to {@code sought} for each place that lacks it. */
    private @Nullable Location find(String filename, StringBuilder sought) {
        Lookup current = lookup;
        Location known = current.found().get(filename);
        if (known != null) {
            return known;
        }
        for (String candidate : current.order().candidates(filename)) {
            sought.append("\n  ").append(candidate);
            try {
                Location location = locator.find(candidate, current.order());
                if (location != null) {
                    // Full paths also name saves, which come and go.
                    if (!FullPaths.isAbsolute(filename)) {
                        current.found().put(filename, location);
                    }
                    return location;
                }
            } catch (IOException e) {
                sought.append(": ").append(e.getMessage());
                String warning = "File lookup skips a place: " + e.getMessage() + ".";
                if (warnings.add(warning)) {
                    Log.warn(warning);
                }
            }
        }
        return null;
    }

    private static AssetException unreadable(String filename, Location location, IOException cause) {
        return new AssetException(
                "Cannot read \"" + filename + "\" at " + location.fullPath() + ": " + cause.getMessage() + ".", cause);
    }
}
