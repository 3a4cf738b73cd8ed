package dev.copra.asset;

import java.io.File;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lists the files under a folder or in an archive, to suggest one of them in place of a name that is missing. */
final class Listing {
    /** A search path may be a whole disk. */
    private static final int MOST_ON_DISK = 10_000;

    private Listing() {}

    /** Adds the names relative to a full path that ends in a slash. */
    static void addAll(String folder, Collection<String> names) {
        if (Location.onDisk(folder) instanceof Location.InArchive archive) {
            addEntries(archive.archive(), archive.name(), names);
            return;
        }
        int left = MOST_ON_DISK;
        Deque<String> waiting = new ArrayDeque<>(Collections.singleton(""));
        while (!waiting.isEmpty()) {
            String inner = waiting.removeFirst();
            String[] listed = new File(folder + inner).list();
            for (int i = 0; listed != null && i < listed.length; i++) {
                String name = inner + listed[i];
                if (--left < 0) {
                    return;
                } else if (!isAsset(name) || listed[i].startsWith(".")) {
                    continue;
                }
                if (new File(folder + name).isDirectory()) {
                    waiting.addLast(name + "/");
                } else {
                    names.add(name);
                }
            }
        }
    }

    private static void addEntries(File archive, String prefix, Collection<String> names) {
        try (ZipFile zip = new ZipFile(archive)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().replace('\\', '/');
                if (name.startsWith(prefix) && !name.endsWith("/") && isAsset(name)) {
                    names.add(name.substring(prefix.length()));
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            // The lookup itself has reported an archive that does not open.
        }
    }

    private static boolean isAsset(String name) {
        return !name.endsWith(".class") && !name.startsWith("META-INF/");
    }
}
