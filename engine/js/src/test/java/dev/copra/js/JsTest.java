package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.copra.app.Application;
import dev.copra.scene.Scene;
import dev.copra.script.ScriptEngine;
import dev.copra.script.ScriptEngineManager;
import dev.copra.script.ScriptException;
import dev.copra.script.ScriptLanguage;
import dev.copra.testing.TestGame;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A game of 480 by 320 whose files are in a temporary folder, with an empty running scene in the global {@code scene}. */
abstract class JsTest {
    @TempDir
    Path folder;

    TestGame game;
    ScriptEngine js;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private PrintStream realOut;
    private PrintStream realErr;

    @BeforeEach
    final void openGame() throws IOException {
        realOut = System.out;
        realErr = System.err;
        System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(err, true, StandardCharsets.UTF_8));
        ImageIO.write(
                new BufferedImage(40, 20, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("box.png").toFile());
        game = TestGame.open();
        connect();
    }

    @AfterEach
    final void closeGame() {
        try {
            game.close();
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
        }
    }

    /** Starts JavaScript in the game, as is needed again after a restart. */
    final void connect() {
        Application.getInstance().setResourceRootPath(folder.toString());
        ScriptEngineManager.getInstance().bind(Ship.class);
        js = ScriptEngineManager.getInstance().getScriptEngine(ScriptLanguage.JAVASCRIPT);
        js.setGlobal("scene", game.show(new Scene()));
        js.executeString("var log = []; function note() { log.push([].slice.call(arguments).map(String).join(' ')); }"
                + " function takeLog() { return log.splice(0); }");
    }

    final Path write(String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String resource(String name) throws IOException {
        try (InputStream in = JsTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Runs source as the file {@code game.js}. */
    final void run(String source) {
        write("game.js", source);
        js.executeScriptFile("game.js");
    }

    final ScriptException failureOf(String source) {
        ScriptException error = catchThrowableOfType(ScriptException.class, () -> run(source));
        assertThat(error).as("the error of %s", source).isNotNull();
        return error;
    }

    /** Returns an expression as a string. */
    final String value(String expression) {
        js.executeString("function probe() { return String(" + expression + "); }");
        return js.call("probe", String.class);
    }

    /** Returns what scripts have passed to {@code note} since the last call. */
    @SuppressWarnings("unchecked")
    final List<String> notes() {
        return js.call("takeLog", List.class);
    }

    final String standardOutput() {
        return out.toString(StandardCharsets.UTF_8).replace("\r", "");
    }

    final String standardError() {
        return err.toString(StandardCharsets.UTF_8).replace("\r", "");
    }
}
