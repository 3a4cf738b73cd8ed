package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BootTest extends JsTest {
    private static final String START = """
        cc.game.onStart = function () {
            if (!cc.sys.isNative && document.getElementById("cocosLoading")) document.body.removeChild(null);
            cc.view.enableRetina(cc.sys.os === cc.sys.OS_IOS);
            cc.view.adjustViewPort(true);
            cc.view.setDesignResolutionSize(960, 640, 2);
            cc.view.resizeWithBrowserSize(true);
            cc.LoaderScene.preload(resources, function () { note(this === cc.game); cc.director.runScene(new First()); }, this);
        };
        """;

    private void writeProject(String prefix, String main) {
        write(prefix + "project.json", """
            \uFEFF{ "debugMode": 1, "frameRate": 30, "showFPS": true, "id": "gameCanvas",
              "jsList": ["src/resource.js", "src/first.js", "src/resource.js"] }
            """);
        write(
                prefix + "src/resource.js",
                "\uFEFFnote('resources');\r\nresources = ['box.png', { src: 'project.json' }];\r\n");
        write(
                prefix + "src/first.js",
                "var First = cc.Scene.extend({ onEnter: function () { this._super(); note(cc.winSize.width); } });");
        write(prefix + "main.js", main);
    }

    @ParameterizedTest
    @CsvSource({"'',project.json", "'',main.js", "web/,web/project.json"})
    void aProjectRunsItsListOnceAndThenItsFirstScene(String prefix, String entry) {
        writeProject(prefix, START + "cc.game.run();");

        js.executeScriptFile(entry);
        game.step(6);

        assertThat(notes()).containsExactly("resources", "true", "960");
        assertThat(game.director().getAnimationInterval()).isEqualTo(1.0 / 30);
        assertThat(game.director().isDisplayStats()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "window.onload = function () { %s cc.game.run('gameCanvas'); };",
                "window.addEventListener('load', function () { %s cc.game.run(); });",
                "cc.game.run(); %s",
                "%s var start = cc.game.onStart; cc.game.onStart = null; cc.game.run(start);",
                "%s cc.game.run({ jsList: ['src/resource.js', 'src/first.js'] });"
            })
    void mainMayStartTheGameInAnyOfItsWays(String form) {
        writeProject("", form.formatted(START));

        js.executeScriptFile("project.json");
        game.step(6);

        assertThat(notes()).containsExactly("resources", "true", "960");
    }

    @Test
    void aBrokenProjectSaysWhatIsWrong() {
        write("main.js", "cc.game.run();");

        write("project.json", "{ jsList: }");
        assertThatThrownBy(() -> js.executeScriptFile("project.json"))
                .hasMessageContaining("project.json is not valid JSON");
        write("project.json", "{ \"jsList\": [\"src/gone.js\"] }");
        assertThatThrownBy(() -> js.executeScriptFile("project.json")).hasMessageContaining("src/gone.js");
        write("project.json", "{}");
        assertThatThrownBy(() -> js.executeScriptFile("project.json")).hasMessageContaining("cc.game.onStart");
    }

    @Test
    void theDebugModeDecidesWhatIsLogged() {
        run("""
            cc.log("%s has %d", "Ada", 3, { a: 1 });
            cc.game.config.debugMode = 0;
            cc.log("hidden");
            cc.error("hidden");
            console.log("shown");
            cc.game.config.debugMode = 3;
            cc.warn("hidden");
            cc.assert(false, "broken");
            """);

        assertThat(standardOutput()).isEqualTo("Ada has 3 {\"a\":1}\nshown\n");
        assertThat(standardError()).isEqualTo("Assertion failed: broken\n");
    }

    @Test
    void theLoaderReportsProgressAndGivesTheContents() {
        write("level.json", "{ \"rows\": [3] }");
        write("a.plist", "<plist><dict><key>lives</key><integer>4</integer></dict></plist>");
        write("src/late.js", "note('late');");
        run("""
            cc.loader.loadJs(["src/late.js"], function () {
                cc.loader.load(["box.png", "level.json"], function (result, count, loaded) { note(loaded, count); },
                    function (error, results) { note(error, results[0].width, cc.loader.getRes("level.json").rows); });
            });
            """);
        game.step(6);

        assertThat(notes()).containsExactly("late", "0 2", "1 2", "null 40 3");
        assertThat(value("cc.loader.getRes('a.plist').lives")).isEqualTo("4");
    }

    @Test
    void aMissingResourceIsReportedAndTheGameGoesOn() {
        run("""
            cc.LoaderScene.preload(["gone.png", "box.png"], function () {
                cc.loader.load("lost.png", function (errors) { note(errors.length); });
            });
            """);
        game.step(10);

        assertThat(notes()).containsExactly("1");
        assertThat(standardError()).contains("gone.png", "lost.png");
    }

    @Test
    void localStorageOutlivesTheGameAndHasItsItemsAsProperties() {
        run(
                "localStorage.best = 12; cc.sys.localStorage.setItem('name', 'Zoë'); localStorage.gone = 1; delete localStorage.gone;");

        game.restart();
        connect();

        assertThat(
                        value(
                                "[typeof localStorage.best, localStorage.getItem('name'), localStorage.length, localStorage.gone]"))
                .isEqualTo("string,Zoë,2,");
        assertThat(value("Object.keys(localStorage).sort()")).isEqualTo("best,name");
    }
}
