package dev.copra.maven.internal.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.JarFiles;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Merges a class path into one jar that behaves the same: of two files of a name the first counts. */
public final class RunnableJar {
    /** The same game gives the same bytes. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream out;
    private final Set<String> written = new HashSet<>();
    private final Map<String, String> services = new TreeMap<>();

    private RunnableJar(ZipOutputStream out) {
        this.out = out;
    }

    /** Writes the jar, or else leaves the one that was there. */
    public static void write(Game game, String version, Path jar) throws IOException {
        Path partial = jar.resolveSibling(jar.getFileName() + ".part");
        Files.createDirectories(jar.toAbsolutePath().getParent());
        try {
            try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
                new RunnableJar(out).merge(game, version);
            }
            Files.move(partial, jar, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private void merge(Game game, String version) throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, game.launcher());
        attributes.put(Attributes.Name.IMPLEMENTATION_VERSION, version.replaceAll("\\p{Cntrl}", " "));
        attributes.put(Attributes.Name.MULTI_RELEASE, "true");
        attributes.putValue("Enable-Native-Access", "ALL-UNNAMED");
        begin(JarFile.MANIFEST_NAME);
        manifest.write(out);
        for (Path part : game.classPath()) {
            if (Files.isDirectory(part)) {
                addFolder(part);
            } else {
                addJar(part);
            }
        }
        for (Map.Entry<String, String> service : services.entrySet()) {
            begin(service.getKey());
            out.write(service.getValue().getBytes(UTF_8));
        }
    }

    private void addFolder(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                try (InputStream in = Files.newInputStream(file)) {
                    add(folder.relativize(file).toString().replace(File.separatorChar, '/'), in);
                }
            }
        }
    }

    private void addJar(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        add(
                                JarFiles.mergedName(
                                        entry.getName(), jar.getFileName().toString()),
                                in);
                    }
                }
            }
        } catch (ZipException e) {
            throw new BuildException(jar + " is damaged, or is no jar: " + e.getMessage(), e);
        }
    }

    private void add(String name, InputStream in) throws IOException {
        if (JarFiles.listsServices(name)) {
            services.merge(name, new String(in.readAllBytes(), UTF_8) + "\n", String::concat);
        } else if (!JarFiles.describesItsJar(name) && written.add(name)) {
            begin(name);
            in.transferTo(out);
        }
    }

    private void begin(String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(TIME);
        out.putNextEntry(entry);
    }
}
