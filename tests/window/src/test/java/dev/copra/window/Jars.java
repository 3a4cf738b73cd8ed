package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;

/** Lays a game out as it is shipped: a runnable jar, beside a folder of libraries. */
final class Jars {
    private Jars() {}

    static Path install(Class<?> launcher, Path folder) throws IOException {
        Path lib = Files.createDirectories(folder.resolve("lib"));
        List<Path> needed = Launch.testClassPath().stream()
                .filter(entry -> Files.exists(entry) && !entry.equals(Launch.sourceOf(launcher)))
                .toList();
        List<String> classPath = new ArrayList<>();
        for (Path source : needed) {
            String name = classPath.size() + ".jar";
            pack(source, lib.resolve(name));
            classPath.add("lib/" + name);
        }

        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, launcher.getName());
        attributes.put(Attributes.Name.CLASS_PATH, String.join(" ", classPath));
        attributes.putValue("Enable-Native-Access", "ALL-UNNAMED");

        Path game = folder.resolve("game.jar");
        pack(Launch.sourceOf(launcher), game);
        try (FileSystem jar = FileSystems.newFileSystem(game);
                OutputStream output = Files.newOutputStream(jar.getPath(JarFile.MANIFEST_NAME))) {
            manifest.write(output);
        }
        return game;
    }

    /** A module of this build is a folder before the package phase, and a jar after it. */
    private static void pack(Path source, Path jar) throws IOException {
        if (Files.isDirectory(source)) {
            jar("--create", "--file", jar.toString(), "-C", source.toString(), ".");
        } else {
            Files.copy(source, jar);
        }
    }

    private static void jar(String... arguments) {
        assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
