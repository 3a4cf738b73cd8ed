package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.script.ScriptException;
import dev.copra.script.internal.Scripting;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReloadTest extends JsTest {
    private static final String WALKER = """
        const STEP = %d;
        var Walker = cc.Node.extend({
            ctor: function () { this._super(); this.dress(); this.scheduleUpdate(); },
            dress: function () { this.setName("%s"); },
            update: function () { this.x += %d * STEP; }
        });
        """;

    @BeforeEach
    void boot() {
        write("project.json", "{ \"jsList\": [\"walker.js\", \"runner.js\"] }");
        write("walker.js", WALKER.formatted(1, "red", 1));
        write("runner.js", "var Runner = Walker.extend({ update: function () { this._super(); } });");
        write("main.js", """
            cc.game.onStart = function () {
                var scene = new cc.Scene();
                scene.addChild(hero = new Runner());
                cc.director.runScene(scene);
                cc.eventManager.addCustomListener("ping", function () { note("pong"); });
                setInterval(function () { beats++; }, 0);
                beats = 0;
            };
            cc.game.run();
            """);
        js.executeScriptFile("project.json");
        game.step(4);
    }

    @Test
    void aChangedMethodReachesLivingObjectsWhichKeepTheirState() {
        assertThat(value("hero.x")).isEqualTo("3");

        assertThat(change("walker.js", WALKER.formatted(1, "red", 100))).isTrue();
        game.step();

        assertThat(value("[hero.x, hero instanceof Walker]")).isEqualTo("103,true");
    }

    @ParameterizedTest
    @CsvSource({"1,blue", "5,red"})
    void anEditThatOnlyANewSceneWouldShowStartsTheGameAgain(int step, String name) {
        change("walker.js", WALKER.formatted(step, name, 1));
        game.step(3);
        js.executeString("cc.eventManager.dispatchCustomEvent('ping')");

        assertThat(value("[hero.x, hero.getName(), hero.running, beats]")).isEqualTo(2 * step + "," + name + ",true,2");
        assertThat(notes()).containsExactly("pong");
    }

    @ParameterizedTest
    @ValueSource(strings = {"var broken = (;", "missing();"})
    void aFileWithAnErrorLeavesTheGameAsItWas(String fault) {
        assertThatThrownBy(() -> change("walker.js", WALKER.formatted(7, "blue", 100) + fault))
                .isInstanceOf(ScriptException.class)
                .hasMessageStartingWith("walker.js:7");
        game.step();
        assertThat(value("hero.x")).isEqualTo("4");

        change("walker.js", WALKER.formatted(1, "red", 10));
        game.step();
        assertThat(value("hero.x")).isEqualTo("14");
    }

    @Test
    void aFileThatTheGameNeverRanIsLeftAlone() {
        assertThat(change("other.js", "note('ran');")).isFalse();
        assertThat(notes()).isEmpty();
    }

    private boolean change(String name, String text) {
        return game.director()
                .getService(Scripting.class)
                .reload(write(name, text).toString());
    }
}
