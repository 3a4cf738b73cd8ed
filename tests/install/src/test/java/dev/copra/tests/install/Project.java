package dev.copra.tests.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A game from the archetype, and what its author does to it. */
record Project(Shell shell) {
    static final String SOURCES = "src/main/java/com/example/stars/";
    static final String ASSETS = "src/main/resources/";

    /** The flags that play a few frames, and leave the last in the working folder. */
    static final String BRIEFLY = "-Dcopra.headless=true -Dcopra.frames=3 -Dcopra.screenshot=last.png";

    Path file(String name) {
        return shell.folder().resolve(name);
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.writeString(file(name), text);
    }

    void edit(String name, String before, String after) throws IOException {
        assertThat(file(name)).content().contains(before);
        write(name, Files.readString(file(name)).replace(before, after));
    }

    /** Adds a class for which the processor writes all that it can: a factory, wiring, a binding and declarations. */
    void addNode(String name) throws IOException {
        write(SOURCES + name + ".java", """
                package com.example.stars;

                @dev.copra.annotations.GameNode
                @dev.copra.annotations.Scriptable
                public class %s extends dev.copra.scene.Node {}
                """.formatted(name));
    }

    void deleteNode(String name) throws IOException {
        Files.delete(file(SOURCES + name + ".java"));
    }

    /** Returns the names of the files under some folders that have a text in their names. */
    List<String> traces(String text, String... folders) throws IOException {
        try (Stream<Path> tree = Files.walk(shell.folder())) {
            return tree.filter(path -> Stream.of(folders).map(this::file).anyMatch(path::startsWith))
                    .map(path -> path.getFileName().toString())
                    .filter(name -> name.contains(text))
                    .toList();
        }
    }

    /** Checks the picture that {@link #BRIEFLY} left in a folder, and removes it. */
    static void assertPlayed(Path folder) throws IOException {
        BufferedImage picture = ImageIO.read(folder.resolve("last.png").toFile());
        assertThat(picture.getRGB(10, 300) & 0xFFFFFF).as("the sky").isEqualTo(0x2882C8);
        assertThat(picture.getRGB(10, 630) & 0xFFFFFF).as("the sand").isEqualTo(0xF0D796);
        assertThat(picture.getRGB(480, 480) & 0xFFFFFF).as("the coconut").isNotIn(0x2882C8, 0xF0D796);
        Files.delete(folder.resolve("last.png"));
    }
}
