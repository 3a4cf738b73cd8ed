package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.script.ScriptException;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartupTest {
    @TempDir
    Path folder;

    @Test
    void anErrorThatTheGamesXpcallSwallowsBeforeAnySceneFailsTheLaunch() throws IOException {
        Files.writeString(
                folder.resolve("hello.lua"),
                "function __G__TRACKBACK__() end\nxpcall(function()\n  missing()\nend, __G__TRACKBACK__)");

        assertThatThrownBy(() -> {
                    try (TestGame game = launch("hello.lua")) {
                        game.step();
                    }
                })
                .isInstanceOf(ScriptException.class)
                .hasMessageStartingWith("hello.lua:3: attempt to call");
    }

    @Test
    void oneThatComesAfterTheFirstSceneIsTheGamesToSwallow() throws IOException {
        Files.writeString(folder.resolve("hello.lua"), """
            function __G__TRACKBACK__() end
            xpcall(function()
                CCDirector:sharedDirector():runWithScene(CCScene:create():setName("first"))
                missing()
            end, __G__TRACKBACK__)
            """);

        try (TestGame game = launch("hello.lua")) {
            game.step();
            assertThat(game.director().getRunningScene().getName()).isEqualTo("first");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "main.js, Add the dependency dev.copra:copra-js",
        "hello.luac, compiled .luac and .jsc files cannot be run"
    })
    void aScriptThatTheGameCannotRunIsAScriptsErrorAndSoShowsNoJavaStack(String script, String advice) {
        assertThatThrownBy(() -> {
                    try (TestGame game = launch(script)) {
                        game.step();
                    }
                })
                .isInstanceOf(ScriptException.class)
                .hasMessageContaining(advice);
    }

    private TestGame launch(String script) {
        ApplicationDelegate delegate = new ApplicationDelegate() {
            @Override
            public boolean applicationDidFinishLaunching() {
                Application.getInstance().setResourceRootPath(folder.toString());
                Application.getInstance().setStartupScriptFilename(script);
                return true;
            }

            @Override
            public void applicationDidEnterBackground() {}

            @Override
            public void applicationWillEnterForeground() {}
        };
        return TestGame.builder().delegate(() -> delegate).open();
    }
}
