package dev.copra.player.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.script.ScriptException;
import dev.copra.spi.GameSettings;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            project.json main.js | .            | .         | project.json
            project.json main.js | main.js      | .         | project.json
            main.js              | .            | .         | main.js
            src/main.lua         | .            | .         | src/main.lua
            src/main.lua         | src/main.lua | .         | src/main.lua
            src/app.js           | src/app.js   | src       | app.js
            Resources/hello.lua  | .            | Resources | hello.lua
            """)
    void findsTheRootAndTheEntry(String files, String given, String root, String entry) throws IOException {
        for (String file : files.split(" ", -1)) {
            new Scratch(folder).write(file, "");
        }

        Project project = Project.at(folder.resolve(given));

        assertThat(project.root()).isEqualTo(folder.resolve(root).normalize());
        assertThat(project.entry()).isEqualTo(entry);
    }

    @Test
    void takesTheEntryTitleAndSizeFromConfigJson() throws IOException {
        new Scratch(folder).write("lua/boot.lua", "");
        new Scratch(folder).write("config.json", "\uFEFF" + """
                {"init_cfg": {"name": "Tall", "entry": "lua\\\\boot.lua", "width": 960, "height": 640, "isLandscape": false}}\r
                """);

        assertThat(Project.at(folder)).isEqualTo(new Project(folder, "lua/boot.lua", "Tall", new Dimensions(640, 960)));
    }

    @Test
    void foldersOfOneNameKeepTheirSavesApart() throws IOException {
        Path one = new Scratch(folder).write("a/my game!/main.js", "");
        Path other = new Scratch(folder).write("b/my game!/main.js", "");

        assertThat(GameSettings.of(Project.at(one).id()).id())
                .isNotEqualTo(Project.at(other).id());
    }

    @Test
    void saysWhatIsNoGame() throws IOException {
        Path compiled = new Scratch(folder).write("main.luac", "");

        assertThatThrownBy(() -> Project.at(folder)).hasMessageContainingAll("No game was found", "src/main.lua");
        assertThatThrownBy(() -> Project.at(compiled))
                .isInstanceOf(ScriptException.class)
                .hasMessageContaining(".luac");
    }
}
