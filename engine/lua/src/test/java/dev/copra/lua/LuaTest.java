package dev.copra.lua;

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
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A game of 480 by 320 whose files are in a temporary folder, with an empty running scene in the global {@code scene}. */
abstract class LuaTest {
    @TempDir
    Path temporary;

    Path folder;
    TestGame game;
    ScriptEngine lua;
    Scene scene;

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
        folder = Files.createDirectory(temporary.resolve("my game"));
        ImageIO.write(
                new BufferedImage(40, 20, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("box.png").toFile());
        game = TestGame.open();
        Application.getInstance().setResourceRootPath(folder.toString());
        ScriptEngineManager.getInstance().bind(Ship.class);
        lua = ScriptEngineManager.getInstance().getScriptEngine(ScriptLanguage.LUA);
        scene = game.show(new Scene());
        lua.setGlobal("scene", scene);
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

    final Path write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    final Path write(String name, byte[] bytes) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a second of silence. */
    final void writeSound(String name) throws IOException {
        int rate = 8000;
        AudioFormat format = new AudioFormat(rate, 16, 1, true, false);
        AudioInputStream samples = new AudioInputStream(new ByteArrayInputStream(new byte[2 * rate]), format, rate);
        AudioSystem.write(
                samples, AudioFileFormat.Type.WAVE, folder.resolve(name).toFile());
    }

    /** Runs source as the file {@code game.lua}. */
    final void run(String source) {
        write("game.lua", source);
        lua.executeScriptFile("game.lua");
    }

    final ScriptException failureOf(String source) {
        ScriptException error = catchThrowableOfType(ScriptException.class, () -> run(source));
        assertThat(error).as("the error of %s", source).isNotNull();
        return error;
    }

    /** Returns what printing some expressions shows. */
    final String value(String expressions) {
        assertThat(printed()).as("what was printed before").isEmpty();
        lua.executeString("print(" + expressions + ")");
        return String.join("\n", printed());
    }

    /** Returns the lines that have been printed since the last call, with spaces for tabs. */
    final List<String> printed() {
        String text = out.toString(StandardCharsets.UTF_8);
        out.reset();
        return text.replace('\t', ' ').lines().toList();
    }

    final String standardError() {
        return err.toString(StandardCharsets.UTF_8);
    }
}
