package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.transition.TransitionSlideInL;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameworkTest extends LuaTest {
    private static final String VIEW = """
        local Bug = import("..models.Bug")
        local View = class("View", cc.load("mvc").ViewBase)
        function View:onCreate()
            local item = cc.MenuItemImage:create("box.png", "box.png"):onClicked(function() self:getApp():enterScene("Other") end)
            cc.Menu:create(item):move(display.cx, display.cy):addTo(self)
            print(self:getName(), Bug.legs, display.width, display.height)
        end
        function View:onCleanup() print(self:getName(), "cleanup") end
        return View
        """;

    @Test
    void aGameFromTheTemplateRunsThoughItCarriesACopyOfTheFramework() {
        write("cocos/init.lua", "error('the carried copy ran')");
        write("cocos/framework/display.lua", "error('the carried copy ran')");
        write("app/models/Bug.lua", "return { legs = 6 }");
        write("app/views/MainScene.lua", VIEW);
        write("app/views/Other.lua", VIEW);

        run("""
            DEBUG, CC_USE_FRAMEWORK, CC_SHOW_FPS, CC_DISABLE_GLOBAL = 2, true, true, true
            CC_DESIGN_RESOLUTION = { width = 960, height = 100, autoscale = "FIXED_HEIGHT", callback = function(frame)
                if frame.width / frame.height > 1.34 then return { autoscale = "FIXED_WIDTH" } end
            end }
            cc.FileUtils:getInstance():setPopupNotify(false)
            require "cocos.init"
            require "cocos.framework.display"
            local App = class("App", cc.load("mvc").AppBase)
            function App:onCreate() print("app") end
            assert(xpcall(function() App:create():run() end, __G__TRACKBACK__))
            """);
        game.step();
        game.tap(480, 320);
        game.step();

        assertThat(printed()).containsExactly("app", "MainScene 6 960 640", "Other 6 960 640", "MainScene cleanup");
        assertThat(game.director().isDisplayStats()).isTrue();
        assertThat(failureOf("stray = 1"))
                .hasMessageStartingWith("game.lua:1: CC_DISABLE_GLOBAL forbids the new global stray");
        run("cc.exports.shared = 5");
        assertThat(value("shared")).isEqualTo("5");
    }

    @Test
    void aGamesOwnMvcPackageAndClassFunctionWin() {
        write("packages/mvc/init.lua", "return { AppBase = import('.AppBase') }");
        write("packages/mvc/AppBase.lua", "return 'carried'");
        write("extern.lua", "function class() return 'own' end");

        run("require 'Cocos2d' require 'cocos.init' require 'extern'");

        assertThat(value("cc.load('mvc').AppBase, class()")).isEqualTo("carried own");
    }

    @Test
    void withoutTheFrameworkThereAreOnlyTheFunctions() {
        run("CC_USE_FRAMEWORK = false require 'cocos.init'");

        assertThat(value("display, type(import), type(dump), type(json.decode)"))
                .isEqualTo("nil function function function");
    }

    @Test
    void shorthandsRunActionsWithTheirOptions() {
        run("""
            require "cocos.init"
            sprite = display.newSprite("box.png", 10, 20):addTo(scene, 0, "bug")
            sprite:moveTo { x = 110, time = 1, easing = "backOut" }:rotateBy { rotation = 30, time = 0.5, delay = 0.25 }
            sprite:scaleTo { scale = 2, time = 0.5 }:fadeOut { time = 1.25, removeSelf = true, onComplete = function(node) print(node == sprite) end }
            """);
        game.advance(1.5);

        assertThat(printed()).containsExactly("true");
        assertThat(
                        value(
                                "sprite:getPositionX(), sprite:getPositionY(), sprite:getRotation(), sprite:getScale(), sprite:getParent()"))
                .isEqualTo("110 20 30 2 nil");
    }

    @Test
    void animationsAreMadeCachedAndPlayed() {
        run("""
            require "cocos.init"
            display.loadImage("box.png")
            local texture = display.getImage("box.png")
            local frames = { display.newSpriteFrame(texture, cc.rect(0, 0, 10, 20)), display.newSpriteFrame(texture, cc.rect(10, 0, 30, 20)) }
            display.setAnimationCache("walk", (display.newAnimation(frames, 0.5)))
            sprite = display.newSprite(frames[1]):addTo(scene)
            sprite:playAnimationForever(display.getAnimationCache("walk"))
            """);
        game.advance(1.75);

        assertThat(value("sprite:getContentSize().width")).isEqualTo("30");
    }

    @Test
    void aSceneArrivesByANamedTransition() {
        run("require 'cocos.init' display.runScene(display.newScene():setName('next'), 'slideInL', 0.5)");
        game.step();
        assertThat(game.director().getRunningScene()).isInstanceOf(TransitionSlideInL.class);

        game.advance(1);
        assertThat(game.director().getRunningScene().getName()).isEqualTo("next");
        assertThat(failureOf("display.runScene(display.newScene(), 'warp')"))
                .hasMessageContaining("no transition called warp");
    }

    @Test
    void aLayerTakesATouchCallbackAndANodeAnUpdate() {
        run("""
            require "cocos.init"
            display.newLayer():onTouch(function(event) print(event.name, event.x, event.y) end):addTo(scene)
            scene:scheduleUpdate(function() print("update") scene:unscheduleUpdate() end)
            """);
        game.step(2);
        game.tap(5, 6);

        assertThat(printed()).containsExactly("update", "began 5 6");
    }

    @Test
    void theEventComponentDispatchesUntilStoppedOrRemoved() {
        run("""
            require "cocos.init"
            local node = cc.bind(cc.Node:create(), "event")
            local _, first = node:addEventListener("dead", function(event) print("first", event.name, event.points) event:stop() end)
            node:addEventListener("DEAD", function(event) print("second", event.target == node) end)
            node:dispatchEvent { name = "dead", points = 3 }
            node:removeEventListener(first):dispatchEvent { name = "dead" }
            node:removeAllEventListeners():dispatchEvent { name = "dead" }
            """);

        assertThat(printed()).containsExactly("first DEAD 3", "second true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                unpack(("a,,b"):split(",")) | `a  b`
                "[" .. (" a b \\t"):trim() .. "]", ("é游"):utf8len() | [a b] 2
                string.formatnumberthousands(-1234567.5), string.formatnumberthousands(123) | -1,234,567.5 123
                ("a b&é"):urlencode(), ("a+b%26"):urldecode() | a+b%26%C3%A9 a b&
                table.nums({ a = 1, 2 }), table.indexof({ 5, 6 }, 6), table.removebyvalue({ 1, 2, 1 }, 1, true) | 2 2 2
                math.round(2.5), checkint("x"), io.pathinfo("a/b.c.png").basename | 3 0 b.c
                json.encode({ b = { 1, 0.1, true }, a = 'say "hi"\\n' }) | {"a":"say \\"hi\\"\\n","b":[1,0.1,true]}
                json.decode(' { "a" : [1, -2.5e1, "\\\\u00e9\\\\ud83d\\\\ude80"], "b": {}, "c": null } ').a[3] | é🚀
                json.decode('[1, false, null, -2.5e1]')[4], json.decode('[false]')[1] | -25 false
                select(2, pcall(json.decode, '{"a" 1}')) | (string):1: bad JSON at byte 5: expected a colon
                clone({ a = { 1 } }).a[1], cc.convertColor(cc.c4f(1, 0.5, 0, 1), "4b").g | 1 128
                """)
    void itsFunctionsGiveWhatGamesExpect(String expressions, String expected) {
        run("require 'cocos.init'");

        assertThat(value(expressions)).isEqualTo(expected);
    }
}
