package dev.copra.asset;

import dev.copra.asset.internal.Content;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A place where a file may be. Nothing stays open between calls. */
interface Location {
    String fullPath();

    /** Tells whether a file, and not a folder, is there. */
    boolean isFile() throws IOException;

    /** Reads the whole file, unless it has more than {@code limit} bytes. */
    byte[] read(int limit) throws IOException;

    /** Interprets a normalized absolute path. One that leads through a file leads into an archive. */
    static Location onDisk(String path) {
        for (int slash = path.lastIndexOf('/'); slash > 0; slash = path.lastIndexOf('/', slash - 1)) {
            String parent = path.substring(0, slash);
            if (new File(parent).isDirectory()) {
                break;
            }
            File archive = new File(parent.endsWith("!") ? parent.substring(0, slash - 1) : parent);
            if (archive.isFile()) {
                return new InArchive(archive, path.substring(slash + 1));
            }
        }
        return new InFolder(path);
    }

    private static void refusePast(int limit, long size) throws IOException {
        if (size > limit) {
            throw new IOException("it is over the limit of " + (limit >> 20) + " MiB for one file; split or shrink it");
        }
    }

    private static byte[] readWithin(int limit, InputStream in, long statedSize) throws IOException {
        refusePast(limit, statedSize);
        byte[] bytes = Content.readPast(limit, in, statedSize);
        refusePast(limit, bytes.length);
        return bytes;
    }

    /** A plain file. */
    record InFolder(String fullPath) implements Location {
        @Override
        public boolean isFile() {
            return new File(fullPath).isFile();
        }

        @Override
        public byte[] read(int limit) throws IOException {
            File file = new File(fullPath);
            try (InputStream in = new FileInputStream(file)) {
                return readWithin(limit, in, file.length());
            }
        }
    }

    /** An entry of a jar or zip. */
    record InArchive(File archive, String name) implements Location {
        @Override
        public String fullPath() {
            return FullPaths.of(archive) + "!/" + name;
        }

        @Override
        public boolean isFile() throws IOException {
            try (ZipFile zip = open()) {
                return entry(zip) != null;
            }
        }

        @Override
        public byte[] read(int limit) throws IOException {
            try (ZipFile zip = open()) {
                ZipEntry entry = entry(zip);
                if (entry == null) {
                    throw new FileNotFoundException("the archive no longer holds it");
                }
                refusePast(limit, entry.getSize());
                // Stopping at the stated size keeps an entry that understates it from filling the heap.
                byte[] bytes = Content.readPast((int) entry.getSize(), zip.getInputStream(entry), entry.getSize());
                CRC32 crc = new CRC32();
                crc.update(bytes, 0, bytes.length);
                if (bytes.length != entry.getSize() || crc.getValue() != entry.getCrc()) {
                    throw new ZipException(
                            "it does not match the size and checksum that its archive states; replace the archive");
                }
                return bytes;
            }
        }

        private ZipFile open() throws IOException {
            try {
                return new ZipFile(archive);
            } catch (IOException e) {
                throw new IOException(archive + " cannot be opened as a jar or zip (" + e.getMessage() + ")", e);
            }
        }

        private @Nullable ZipEntry entry(ZipFile zip) {
            ZipEntry entry = zip.getEntry(name);
            if (entry == null) {
                // Windows PowerShell writes names with backslashes.
                entry = zip.getEntry(name.replace('/', '\\'));
            }
            return entry == null || entry.isDirectory() ? null : entry;
        }
    }

    /** A resource that only its class loader can reach, such as one in a jar within a jar. */
    record InLoader(String fullPath, URL url) implements Location {
        @Override
        public boolean isFile() throws IOException {
            URLConnection connection = connect();
            InputStream in = connection.getInputStream();
            try (in) {
                return !(connection instanceof JarURLConnection jar
                        && jar.getJarEntry().isDirectory());
            }
        }

        @Override
        public byte[] read(int limit) throws IOException {
            URLConnection connection = connect();
            try (InputStream in = connection.getInputStream()) {
                return readWithin(limit, in, connection.getContentLengthLong());
            }
        }

        private URLConnection connect() throws IOException {
            URLConnection connection = url.openConnection();
            // A cached connection would hold its jar open for good.
            connection.setUseCaches(false);
            return connection;
        }
    }
}
