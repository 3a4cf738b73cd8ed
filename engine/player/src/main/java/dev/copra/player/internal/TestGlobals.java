package dev.copra.player.internal;

import dev.copra.annotations.Scriptable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** What stands behind the globals of a test script. */
@Scriptable(value = "copra", properties = false)
final class TestGlobals {
    private static final long STEP_NANOS = 1_000_000_000 / 64;

    private final SteppedGame game;
    private final PrintWriter out;
    private final Path pictures;
    private boolean printing = true;

    TestGlobals(SteppedGame game, PrintWriter out, Path pictures) {
        this.game = game;
        this.out = out;
        this.pictures = pictures;
    }

    /** Prints a line, unless the script has run to its end: the nodes that then exit are no part of the test. */
    public void print(String line) {
        if (printing) {
            out.println(line);
            out.flush();
        }
    }

    /** Plays frames of 1/64 s. */
    public void step(int frames) {
        if (frames < 0) {
            throw new IllegalArgumentException("time cannot go back " + -frames + " frames");
        }
        for (int i = 0; i < frames; i++) {
            game.frame(STEP_NANOS);
        }
    }

    /** Writes the picture as it is now to {@code name.png}. */
    public void snapshot(String name) throws IOException {
        if (name.isEmpty() || name.contains("/") || name.contains("\\")) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" cannot be a picture's name. Give one without a folder.");
        }
        byte[] png = game.capturePng();
        Files.createDirectories(pictures);
        Files.write(pictures.resolve(name + ".png"), png);
    }

    void end() {
        printing = false;
    }
}
