package dev.copra.maven.internal.apk;

import dev.copra.maven.internal.BuildException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes an APK's entries, so that the same input gives the same bytes. */
final class ApkZip implements Closeable {
    private static final LocalDateTime TIME = LocalDateTime.of(1981, 1, 1, 0, 0);

    /** Android maps its table of resources, and the rest would not shrink. */
    private static final String STORED = "(?is)resources\\.arsc|.*\\.(png|jpe?g|ogg|mp3)";

    private final ZipOutputStream zip;
    private final Set<String> names = new HashSet<>();

    ApkZip(Path file) throws IOException {
        zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }

    void addAllOf(Path archive) throws IOException {
        try (ZipFile source = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(source.entries())) {
                add(entry.getName(), source.getInputStream(entry).readAllBytes());
            }
        }
    }

    void add(String name, byte[] content) throws IOException {
        if (!names.add(name)) {
            throw new BuildException("The game has a resource " + name + ", a name that Android needs. Rename it.");
        }
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(TIME);
        if (name.matches(STORED)) {
            CRC32 checksum = new CRC32();
            checksum.update(content);
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(content.length);
            entry.setCrc(checksum.getValue());
        }
        zip.putNextEntry(entry);
        zip.write(content);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
