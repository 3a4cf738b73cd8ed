package dev.copra.player.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Script games under {@code --record} and {@code --replay}. */
class ReplayTest {
    /** Games that end with a status made of the engine's seed and of the time, or of a seed taken from it. */
    enum Game {
        JS("main.js", """
                cc.game.onStart = function () {
                  cc.director.end(2 + Math.floor(Math.random() * 1e9) + Date.now() % 1e6);
                };
                cc.game.run();
                """),
        LUA("main.lua", """
                local first = math.random(1e9)
                math.randomseed(os.time())
                cc.Director:getInstance():endToLua(1 + first + math.random(1e6))
                """);

        final String main;
        final String source;

        Game(String main, String source) {
            this.main = main;
            this.source = source;
        }
    }

    @ParameterizedTest
    @EnumSource
    void randomNumbersAndTheTimeComeFromTheRecording(Game game, @TempDir Path folder) throws IOException {
        Path script = new Scratch(folder).write(game.main, game.source);
        Path file = folder.resolve("bug.replay");
        int recorded = Outcome.of("run", script, "--headless", "--record", file).status();
        String text = Files.readString(file);

        assertThat(replay(script, file, text)).isEqualTo(recorded).isGreaterThan(1);
        assertThat(replay(script, file, text.replaceFirst("\"seed\":-?\\d+", "\"seed\":5")))
                .isNotIn(recorded, 1);
        assertThat(replay(script, file, text.replaceAll("\"time\",\\d+", "\"time\",86400000")))
                .isNotIn(recorded, 1);
    }

    private static int replay(Path script, Path file, String recording) throws IOException {
        Files.writeString(file, recording);
        return Outcome.of("run", script, "--headless", "--no-debug", "--replay", file)
                .status();
    }
}
