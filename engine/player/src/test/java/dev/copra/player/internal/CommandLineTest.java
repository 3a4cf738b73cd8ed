package dev.copra.player.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fly                 | Unmatched argument
            run                 | Missing required parameter: 'PATH'
            run a --size 12     | like 1280x720
            run a --size 0x9    | like 1280x720
            run a --frames 0    | --frames must be from 1
            test a b            | Unmatched argument
            """)
    void aWrongLineExitsWith2AndSaysWhy(String line, String reason) {
        Outcome outcome = Outcome.of((Object[]) line.split(" "));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "test", "inspect"})
    void aMissingFileIsNamed(String command) {
        Outcome outcome = Outcome.of(command, folder.resolve("@gone.js"));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("There is no", "@gone.js").hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "test", "inspect", "stubs"})
    void eachCommandHasHelp(String command) {
        Outcome outcome = Outcome.of(command, "--help");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).contains("Usage: copra " + command, "Exit status");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.js  | print("é", 1.5, null); step(64); print(cc.director.getDeltaTime() * 64);\\nnothing();          | é 1.5 null
            a.lua | print("é", 1.5, nil) step(64) print(cc.Director:getInstance():getDeltaTime() * 64)\\nnothing() | é 1.5 nil
            """)
    void aTestPrintsStepsAndFailsWithItsLine(String name, String source, String printed) throws IOException {
        Outcome outcome = Outcome.of("test", new Scratch(folder).write(name, source.replace("\\n", "\n")));

        assertThat(outcome.out()).isEqualTo(printed + "\n1\n");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains(name + ":2", "nothing").doesNotContain("dev.copra");
    }

    @Test
    void aSnapshotStaysInItsFolder() throws IOException {
        Outcome outcome = Outcome.of(
                "test", new Scratch(folder).write("a.js", "snapshot('../up');"), "--out", folder.resolve("out"));

        assertThat(outcome.err()).contains("a.js:1", "without a folder");
        assertThat(folder.resolve("up.png")).doesNotExist();
    }

    @Test
    void stubsGatherTheEnginesAndTheGamesOwn() throws IOException {
        new Scratch(folder).write("classes/META-INF/copra/stubs/lua/my.Ship.lua", "---@meta");

        assertThat(Outcome.of("stubs", folder.resolve("types"), folder.resolve("classes"))
                        .status())
                .isZero();

        assertThat(folder.resolve("types/lua/my.Ship.lua")).hasContent("---@meta");
        assertThat(folder.resolve("types/js/dev.copra.scene.Sprite.d.ts"))
                .content()
                .contains("interface Sprite extends cc.Node");
        assertThat(Outcome.of("stubs", folder.resolve("types"), folder).err()).contains("has no declarations");
    }
}
