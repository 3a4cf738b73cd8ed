package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.script.ScriptEngineManager;
import dev.copra.script.ScriptException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorsTest extends JsTest {
    @Test
    void anErrorGivesItsFileLineAndStack() {
        write("lib/enemy.js", "function hit(enemy) {\n  return enemy.health;\n}");
        ScriptException error = failureOf("""
            require("lib/enemy.js");
            var Layer = cc.Layer.extend({
                onEnter: function () {
                    this._super();
                    hit(null);
                }
            });
            scene.addChild(new Layer());
            """);

        assertThat(error.getFile()).isEqualTo("lib/enemy.js");
        assertThat(error.getLine()).isEqualTo(2);
        assertThat(error.getReason()).contains("TypeError", "health");
        assertThat(error.getScriptStack().lines().map(String::trim))
                .containsExactly("at hit (lib/enemy.js:2)", "at onEnter (game.js:5)", "at game.js:8");
    }

    @Test
    void wrongArgumentsListTheAcceptedForms() {
        assertThat(failureOf("\nscene.setPosition('left');"))
                .hasMessageContainingAll(
                        "game.js:2: TypeError: cc.Node.setPosition cannot take (\"left\")",
                        "(x: number, y: number)",
                        "(position: {x, y})");
        assertThat(failureOf("\n\ncc.moveBy('far');"))
                .hasMessageContainingAll("game.js:3", "cc.MoveBy", "duration: number");
    }

    @Test
    void aLateCallbackCanCatchItsErrorAndTheGameGoesOn() {
        run("""
            scene.scheduleOnce(function () {
                try { scene.addChild(42); } catch (e) { note(e instanceof TypeError, e.fileName, e.lineNumber, /addChild/.test(e.message)); }
            }, 0.1);
            scene.scheduleOnce(function () { note("later"); }, 0.3);
            """);
        game.advance(0.5);

        assertThat(notes()).containsExactly("true game.js 2 true", "later");
    }

    @Test
    void whatIsThrownThroughJavaIsCaughtAsItWas() {
        run("""
            var thrown = { mine: true };
            cc.eventManager.addCustomListener("go", function () { throw thrown; });
            try { cc.eventManager.dispatchCustomEvent("go"); } catch (e) { note(e === thrown); }
            """);

        assertThat(notes()).containsExactly("true");
    }

    @Test
    void theGamesHandlerHearsAnErrorInATimer() {
        List<ScriptException> errors = new ArrayList<>();
        ScriptEngineManager.getInstance().setErrorHandler(errors::add);
        run("setTimeout(function () {\n throw new Error('late'); });");
        game.step(3);

        assertThat(errors)
                .singleElement()
                .extracting(Throwable::getMessage)
                .asString()
                .startsWith("game.js:2: Error: late");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function f() { return f() + 1; } f();",
                "function f() { scene.runAction(cc.sequence(cc.show(), cc.hide())); f(); } f();",
                "new (cc.Node.extend({ ctor: function () { this._super(); new this.constructor(); } }))();",
                "var n = new (cc.Node.extend({ getPositionX: function () { return this.x; } }))(); n.x;",
                "eval('(function f() { f(); })()');",
                "cc.eventManager.addCustomListener('e', function () { cc.eventManager.dispatchCustomEvent('e'); });"
                        + " cc.eventManager.dispatchCustomEvent('e');"
            })
    void runawayRecursionIsAnErrorAfterWhichScriptsStillRun(String source) {
        ScriptException error = failureOf("\n" + source);

        assertThat(error.getReason()).contains("too much recursion");
        assertThat(error.getFile()).startsWith("game.js");
        assertThat(error.getMessage().lines().count()).isLessThan(25);
        assertThat(value("new cc.Sprite('box.png').width")).isEqualTo("40");
        assertThat(failureOf("\n\nnull.x").getScriptStack().trim()).isEqualTo("at game.js:3");
    }

    @Test
    void runawayRecursionThroughABuiltInIsAnErrorToo() {
        assertThat(failureOf("function f() { return [arguments].map(f); } f();").getReason())
                .isEqualTo("too much recursion");
        assertThat(failureOf("\n\nnull.x").getScriptStack().trim()).isEqualTo("at game.js:3");
    }

    @Test
    void aScriptCanCatchItsOwnRunawayRecursion() {
        run("function f() { f(); } try { f(); } catch (e) { note(e instanceof Error); }");

        assertThat(notes()).containsExactly("true");
    }

    @Test
    void aSyntaxErrorInARequiredFileIsReportedThere() {
        write("broken.js", "var a = 1;\nvar b = (;\n");

        assertThat(failureOf("require('broken.js')")).hasMessageStartingWith("broken.js:2: SyntaxError");
    }

    @Test
    void aPromiseSettlesAfterItsScriptAndALostRejectionIsReported() {
        run("Promise.resolve(1).then(function (v) { note('then'); throw new Error('lost'); }); note('first');");

        assertThat(notes()).containsExactly("first", "then");
        assertThat(standardError()).contains("nothing handles that: Error: lost", "game.js:1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "new cp.Space()|cp.Space",
                "cc.BuilderReader.load('a.ccbi')|cc.BuilderReader.load",
                "var P = cc.PhysicsSprite.extend({}); note('loads'); new P()|cc.PhysicsSprite",
                "scene.setShaderProgram(1)|cc.Node.setShaderProgram",
                "cc.EventAssetsManager.UPDATE_FAILED + 1|cc.EventAssetsManager.UPDATE_FAILED"
            })
    void anApiThatIsKnownButLackingSaysSo(String source, String name) {
        assertThat(failureOf(source))
                .hasMessageStartingWith(
                        "game.js:1: Error: " + name + " is part of cocos2d-js, but Copra does not have it.");
    }
}
