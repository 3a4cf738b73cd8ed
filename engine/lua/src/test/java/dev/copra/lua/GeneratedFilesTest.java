package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Keeps what is generated from the running interpreter current. {@code -Dcopra.updateCoverage=true} rewrites it. */
class GeneratedFilesTest extends LuaTest {
    @Test
    void theCoverageTableIsCurrentAndHasNoGap() throws IOException {
        String table = generate("coverage", resource("symbols.tsv"));

        assertCurrent(Path.of("../../docs/lua-coverage.md"), table);
        assertThat(table).doesNotContain("| missing |", "| lacking |");
    }

    @Test
    void theTableTellsWhatIsMissingOrLacking() throws IOException {
        String symbols = """
            header
            :noSuch()\tmethod\t2\t3.x
            cc.No:create\tfunction\t1\t3.x
            cc.Sprite3D\tclass or table, any use\t1\t3.x
            :setPositionZ()\tmethod\t1\t3.x
            """;

        assertThat(generate("coverage", symbols)
                        .lines()
                        .filter(line -> line.startsWith("| `"))
                        .map(line -> line.split("\\| ", -1)[5].strip()))
                .containsExactly("missing |", "missing |", "lacking |", "lacking |");
    }

    @Test
    void theEditorsDefinitionsAreCurrentAndAreLua() throws IOException {
        lua.setGlobal(
                "sources", Path.of("src/main/resources/dev/copra/lua/internal").toAbsolutePath() + "/");
        String stubs = generate("stubs", "");

        assertCurrent(Path.of("src/main/resources/META-INF/copra/stubs/lua/copra-lua.lua"), stubs);
        assertThat(stubs)
                .contains("function cc.p(x, y) end", "function cc.MenuItem:registerScriptTapHandler(handler) end");
        assertThat(lua.call("loadstring", Object.class, stubs)).isNotNull();
    }

    private String generate(String name, String input) throws IOException {
        lua.executeString(resource(name + ".lua"));
        return lua.call("generate", String.class, input);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = GeneratedFilesTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static void assertCurrent(Path file, String text) throws IOException {
        if (Boolean.getBoolean("copra.updateCoverage")) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        }
        assertThat(Files.readAllLines(file))
                .as("%s, which -Dcopra.updateCoverage=true rewrites", file)
                .isEqualTo(text.lines().toList());
    }
}
