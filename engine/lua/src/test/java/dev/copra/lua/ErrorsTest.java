package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.asset.AssetException;
import dev.copra.script.ScriptEngineManager;
import dev.copra.script.ScriptException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorsTest extends LuaTest {
    @Test
    void anErrorHasItsFileLineAndStack() {
        String deep = "a/folder/that/is/nested/deeply/enough/for/lua/to/shorten/its/name/rules";
        write(deep + ".lua", "local M = {}\nfunction M.score(level)\n  return level.points + 1\nend\nreturn M");

        ScriptException error =
                failureOf("local rules = require '" + deep + "'\nlocal function play()\n  rules.score()\nend\nplay()");

        assertThat(error.getFile()).isEqualTo(deep + ".lua");
        assertThat(error.getLine()).isEqualTo(3);
        assertThat(error.getReason()).startsWith("attempt to index local 'level'");
        assertThat(error.getScriptStack().lines().map(String::strip))
                .containsExactly("at score (" + deep + ".lua:3)", "at play (game.lua:3)", "at main chunk (game.lua:5)");
    }

    @Test
    void theStackNamesNothingOfTheRuntimes() {
        Application.getInstance().setStartupScriptFilename("game.lua");
        ScriptException error = failureOf("""
            require "cocos.init"
            xpcall(function() error("first") end, __G__TRACKBACK__)
            local node = cc.Node:create()
            node:registerScriptHandler(function(moment) assert(moment ~= "enter") end)
            scene:addChild(node)
            """);

        assertThat(error.getScriptStack().lines().map(String::strip))
                .containsExactly("at function at line 4 (game.lua:4)", "at main chunk (game.lua:5)");
        assertThat(standardError())
                .contains("game.lua:2: first", "stack traceback")
                .doesNotContain("[copra]");
    }

    @Test
    void aDotInThePlaceOfAColonIsPointedOut() {
        assertThat(failureOf("scene.addChild(cc.Node:create(), 1)"))
                .hasMessageContaining("use a colon: object:addChild");
        assertThat(failureOf("cc.Director:getInstance().replaceScene(scene)")).hasMessageContaining("use a colon");
        assertThat(failureOf("scene:addChild('text')")).hasMessageNotContaining("colon");
    }

    @Test
    void aSyntaxErrorHasItsOwnFileAndLine() {
        write("broken.lua", "local a = 1\r\nlocal b = = 2\r\n");

        assertThat(failureOf("\n\nrequire 'broken'")).hasMessageStartingWith("broken.lua:2: unexpected symbol");
        assertThat(failureOf("\n\nif then")).hasMessageStartingWith("game.lua:3: unexpected symbol");
    }

    @Test
    void wrongArgumentsListTheForms() {
        assertThat(failureOf("\nscene:setPosition('here')"))
                .hasMessageStartingWith("game.lua:2: cc.Node.setPosition cannot take (\"here\")")
                .hasMessageContaining("(x: number, y: number)")
                .hasMessageContaining("(position: {x, y})");
        assertThat(failureOf("cc.DrawNode:create():drawDot(cc.p(0, 0), nil, cc.RED)"))
                .hasMessageContaining("cannot take ({x, y}, nil, {");
        assertThat(failureOf("scene.setTag(1)")).hasMessageContaining("Call it with a colon");
        assertThat(failureOf("cc.Sprite.setFlippedX(scene, true)")).hasMessageContaining("not on a cc.Scene");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cc.pAdd(nil)",
                "scene:registerScriptHandler(5)",
                "cc.Sprite:create('none.png')",
                "error({})",
                "error()",
                "error('plain', 0)",
                "CCArray:create():objectAtIndex(0)",
                "class('A', 5)",
                "dofile('none.lua')"
            })
    void anErrorIsPlacedInTheGamesScript(String source) {
        assertThat(failureOf("\n" + source + "\nprint('not reached')")).hasMessageStartingWith("game.lua:2: ");
    }

    @Test
    void anErrorInADelayedCallbackNamesTheMethodAndLeavesTheEngineRunning() {
        List<ScriptException> heard = new ArrayList<>();
        ScriptEngineManager.getInstance().setErrorHandler(heard::add);
        run("""
            function __G__TRACKBACK__(message) print("handler", message:match("^%S+")) end
            performWithDelay(scene, function()
                scene:addChild("text")
            end, 0.1)
            performWithDelay(scene, function() return scene:setTag({}) end, 0.2)
            performWithDelay(scene, function() print("later") end, 0.3)
            """);
        game.advance(0.5);

        assertThat(heard).hasSize(2);
        assertThat(heard.get(0)).hasMessageStartingWith("game.lua:3: cc.Node.addChild cannot take");
        assertThat(heard.get(1)).hasMessageStartingWith("game.lua:5: cc.Node.setTag cannot take");
        assertThat(printed()).hasSize(3).startsWith("handler game.lua:3:").endsWith("later");
    }

    @Test
    void aScriptCatchesItsOwnErrorValueThroughJava() {
        run("""
            local thrown = { code = 7 }
            local ship = game.Ship:create()
            print(select(2, pcall(ship.apply, ship, function() error(thrown) end)) == thrown)
            """);

        assertThat(printed()).containsExactly("true");
    }

    @Test
    void anErrorThroughJavaKeepsItsPlaceAndCause() {
        ScriptException error = failureOf("game.Ship:create():apply(function()\n  cc.Sprite:create('none.png')\nend)");

        assertThat(error.getLine()).isEqualTo(2);
        assertThat(error.getScriptStack()).contains("game.lua:1");
        assertThat(error).hasCauseInstanceOf(AssetException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local function f() return 1 + f() end f()",
                "local function f(a, b, c, d, e, ...) return 1 + f(1, 2, 3, 4, 5, 6, 7, 8, 9) end f()",
                "local function f() scene:setTag(1) return 1 + f() end f()",
                "local t = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }) print(t.x)",
                "local ship = game.Ship:create() function ship:damage() return self:attack() + 1 end ship:attack()",
                "local function f() game.Ship:create():apply(f) end f()",
                "local function f() coroutine.wrap(f)() end f()",
                "local function f() ('a'):gsub('a', f) end f()",
                "local function f() table.sort({ 1, 2 }, f) end f()",
                "print(setmetatable({}, { __tostring = function(t) return (('%s'):format(t)) end }))",
                "dofile('game.lua')"
            })
    void runawayRecursionIsAnError(String source) {
        for (int attempt = 0; attempt < 3; attempt++) {
            ScriptException error = failureOf(source);
            assertThat(error.getReason()).containsAnyOf("stack overflow", "too much recursion");
            assertThat(error.getFile()).isEqualTo("game.lua");
        }
        assertThat(value("scene:setTag(3):getTag(), ('a'):gsub('a', string.upper)"))
                .isEqualTo("3 A 1");
    }

    @Test
    void caughtErrorsDoNotUseUpTheRecursionLimit() {
        run("for _ = 1, 1000 do pcall(string.gsub, 'a', 'a', error) end print((('a'):gsub('a', string.upper)))");

        assertThat(printed()).containsExactly("A");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "cc.CSLoader:createNode('a.csb') | cc.CSLoader:createNode",
                "CCTransitionPageTurn:create(1, scene) | CCTransitionPageTurn:create",
                "ccui.ListView:create() | ccui.ListView:create",
                "scene:setPositionZ(1) | cc.Node:setPositionZ",
                "ccui.Button:create():setPressedActionEnabled(true) | ccui.Button:setPressedActionEnabled",
                "ccui.TextField:create():addEventListener(print) | ccui.TextField:addEventListener",
                "ccui.ImageView:create():setTouchEnabled(true) | ccui.ImageView:setTouchEnabled",
                "cc.Director:getInstance():setDepthTest(true) | The depth test",
                "require 'socket' | The module 'socket'"
            })
    void whatCopraLacksSaysSo(String source, String name) {
        assertThat(failureOf(source))
                .hasMessageStartingWith("game.lua:1: " + name + " is part of cocos2d-x, but Copra does not have it");
    }

    @Test
    void osExitEndsTheGameInOrder() {
        run("performWithDelay(scene, function() os.exit(0) print('not reached') end, 0)");
        game.step();

        assertThat(game.hasEnded()).isTrue();
        assertThat(printed()).isEmpty();
    }
}
