package dev.copra.manual.stars;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.script.ScriptEngineManager;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each script that the pages quote. Its function {@code worked} then says whether it did what they say. */
@CopraTest
class ScriptsTest {
    static List<String> scripts() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/scripts"))) {
            return files.map(file -> "scripts/" + file.getFileName()).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void runs(String script, TestGame game) {
        ScriptEngineManager scripts = game.director().getService(ScriptEngineManager.class);
        scripts.bind(Ship.class);

        scripts.executeScriptFile(script);
        game.advance(1.25);

        assertThat(scripts.getScriptEngine().call("worked", boolean.class)).isTrue();
    }
}
