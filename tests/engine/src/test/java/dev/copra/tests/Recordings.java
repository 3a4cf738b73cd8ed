package dev.copra.tests;

import dev.copra.platform.Image;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Pictures that were recorded from cocos2d, and their assets. */
public final class Recordings {
    private Recordings() {}

    /** Returns the full path of an asset, or skips the test where the recordings are absent. */
    public static String asset(String name) {
        return file("res/" + name).toString();
    }

    /** Returns what a recorded script printed. */
    public static List<String> lines(String name) {
        try {
            return Files.readAllLines(file(name + ".expected"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a recorded picture. */
    public static Image picture(TestGame game, String name) {
        try {
            return game.director()
                    .getService(ImageCodec.class)
                    .decode(Files.readAllBytes(file(name + ".expected.png")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compares with a copy, so that updating screenshots can never write over a recording. */
    public static void assertRecorded(TestGame game, String name, int tolerance, int strayPixels) {
        try {
            Path copy = Files.createDirectories(Path.of("target", "recorded")).resolve(name + ".png");
            Files.write(copy, Files.readAllBytes(file(name + ".expected.png")));
            game.screenshot().assertMatches(copy, tolerance, strayPixels);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path file(String name) {
        return SharedFiles.folder("conformance").resolve(name);
    }
}
