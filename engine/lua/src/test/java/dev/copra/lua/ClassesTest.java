package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ClassesTest extends LuaTest {
    @Test
    void aGamesClassHasItsFactoriesPropertiesConstantsAndFunctions() {
        run("ship = game.Ship:createWithSpeed(120); ship.speed = ship.speed + 1");

        assertThat(value("ship:getSpeed(), ship.masts, game.Ship.CREW, game.Ship:twice(4), game.Ship.twice(5)"))
                .isEqualTo("121 2 12 8 10");
        assertThat(failureOf("ship.masts = 3")).hasMessageStartingWith("game.lua:1: game.Ship.masts can only be read");
        assertThat(failureOf("game.Ship:createWithSpeed(-1)")).hasMessageContaining("initWithSpeed");
    }

    @Test
    void enumsRecordsListsMapsAndFunctionsCrossBothWays() {
        run("""
            local ship = game.Ship:create()
            print(ship:rerig(game.Ship.Rig.SLOOP) == game.Ship.Rig.KETCH, ship:apply(function(n) return n + 1 end))
            local cargo = ship:load({ { kind = "tea", tons = 1 }, { kind = "tin", tons = 2 } }, { b = 10, a = 20 })
            print(cargo.kind, cargo.tons, ship:load({}, {}).tons)
            """);

        assertThat(printed()).containsExactly("true 21", "a+b 33 0");
    }

    @Test
    void javaCallsTheOverridesOfALuaClassAtAnyDepth() {
        run("""
            local Ace = class("Ace", game.Ship)
            function Ace:ctor(speed) self:initWithSpeed(speed) end
            function Ace:damage(power) return Ace.super.damage(self, power) * 2 end
            function Ace:onEnter() print("enter") game.Ship.onEnter(self) end
            function Ace:onExit() print("exit") end
            local Baron = class("Baron", Ace)
            function Baron:damage(power) return Baron.super.damage(self, power) + 1 end
            function Baron:update() print("update") end
            scene:addChild(Baron:create(240))
            """);
        game.step();
        Ship ship = game.find(Ship.class);
        ship.removeFromParent();

        assertThat(ship.attack()).isEqualTo(21);
        assertThat(ship.getSpeed()).isEqualTo(240);
        assertThat(ship.events).containsExactly("enter");
        assertThat(printed()).containsExactly("enter", "update", "exit");
    }

    @Test
    void oneObjectCanTakeAnOverrideAndLoseIt() {
        run("ship = game.Ship:create(); function ship:damage() return 7 end");
        assertThat(value("ship:attack(), game.Ship:create():attack()")).isEqualTo("7 10");

        run("ship.damage = nil");
        assertThat(value("ship:attack()")).isEqualTo("10");
    }

    @Test
    void aClassOfTheEnginesHasItsOnEnterCalledOnlyWhenItAsks() {
        run("""
            local Door = class("Door", function() return cc.Sprite:create("box.png") end)
            function Door:onEnter() print("enter") end
            local asking = Door.new()
            asking:registerScriptHandler(function(event) if event == "enter" then asking:onEnter() end end)
            scene:addChild(Door.new())
            scene:addChild(asking)
            """);

        assertThat(printed()).containsExactly("enter");
    }

    @Test
    void aHandlerHearsAfterThoseOfTheChildrenExceptAtCleanup() {
        run("""
            local parent, child = cc.Node:create(), cc.Node:create()
            parent:addChild(child)
            parent:registerScriptHandler(function(event) io.write("P-", event, " ") end)
            child:registerScriptHandler(function(event) io.write("c-", event, " ") end)
            scene:addChild(parent)
            parent:removeFromParent()
            """);

        assertThat(printed().get(0).split(" "))
                .containsExactly(
                        "c-enter",
                        "P-enter",
                        "c-enterTransitionFinish",
                        "P-enterTransitionFinish",
                        "c-exitTransitionStart",
                        "P-exitTransitionStart",
                        "c-exit",
                        "P-exit",
                        "P-cleanup",
                        "c-cleanup");
    }

    @Test
    void aGamesOwnWayOfExtendingWorksThroughThePeer() {
        run("""
            local Hero = {}
            Hero.__index = Hero
            function Hero:shout() return "I am " .. self:getName() end
            hero = cc.Node:create():setName("Ann")
            assert(tolua.getpeer(hero) == nil)
            tolua.setpeer(hero, setmetatable({}, Hero))
            hero.lives = 3
            """);

        assertThat(value("hero:shout(), tolua.getpeer(hero).lives, type(hero), getmetatable(hero) == cc.Node"))
                .isEqualTo("I am Ann 3 userdata true");
    }

    @Test
    void toluaNamesAndCastsClasses() {
        run("sprite = cc.Sprite:create()");

        assertThat(value("tolua.type(sprite), tolua.type(1), tolua.cast(sprite, 'CCNode') == sprite"))
                .isEqualTo("cc.Sprite number true");
        assertThat(
                        value(
                                "tolua.iskindof(sprite, 'cc.Node'), tolua.iskindof(sprite, 'CCNode'), tolua.iskindof(sprite, 'cc.Layer')"))
                .isEqualTo("true true false");
    }

    @Test
    void aNodeIsNullWhereCocosWouldHaveFreedIt() {
        run("""
            local dialog, button, pooled = cc.Node:create(), cc.Node:create(), cc.Node:create()
            dialog:addChild(button)
            pooled:retain()
            print(tolua.isnull(dialog), tolua.isnull(nil))
            scene:addChild(dialog):addChild(pooled):removeAllChildren()
            print(tolua.isnull(dialog), tolua.isnull(button), tolua.isnull(pooled))
            scene:addChild(dialog)
            pooled:release()
            print(tolua.isnull(dialog), tolua.isnull(button), tolua.isnull(pooled))
            """);

        assertThat(printed()).containsExactly("false true", "true true false", "false false true");
    }

    @Test
    void aFactoryIsNotInherited() {
        assertThat(failureOf("cc.TMXLayer:create()")).hasMessageContaining("cc.TMXLayer has no create");
    }

    @Test
    void scriptsReachOnlyWhatIsBound() {
        run("ship = game.Ship:create(); secret = ship:unbound(); ship:setUserData(secret)");

        assertThat(value("java, package.loaded.java, ship.getClass, ship.scuttle, secret.interrupt, secret.getClass"))
                .isEqualTo("nil nil nil nil nil nil");
        assertThat(value("ship:getUserData() == secret, package.loadlib")).isEqualTo("true nil");
        assertThat(failureOf("require 'java'")).hasMessageContaining("'java' not found");
        assertThat(failureOf("require 'ffi'")).hasMessageContaining("Copra does not have it");
    }

    @Test
    void javaCallsFunctionsAndMethodsByName() {
        run("""
            rules = { base = 5 }
            function rules.sum(list, map) return list[1] + list[2] + map.bonus end
            function rules:score(level) return { level = level, points = { self.base * level } } end
            """);

        assertThat(lua.call("rules.sum", int.class, List.of(1, 2), Map.of("bonus", 4)))
                .isEqualTo(7);
        assertThat(lua.call("rules:score", Object.class, 3)).isEqualTo(Map.of("level", 3.0, "points", List.of(15.0)));
        assertThat(lua.hasFunction("rules.base")).isFalse();
        assertThat(lua.hasFunction("nothing.here")).isFalse();
    }

    @Test
    void aTableGivenToJavaComesBackItself() {
        run(
                "local data = { x = 1, y = 2 }; data.self = data; scene:setUserData(data); print(scene:getUserData() == data)");

        assertThat(printed()).containsExactly("true");
    }

    @Test
    void longTextAndManyArgumentsCross() {
        run("""
            local text = ("é游"):rep(100000)
            print(scene:setName(text):getName() == text, scene:setName("a\\0b"):getName() == "a\\0b")
            local steps = {}
            for i = 1, 7000 do steps[i] = cc.DelayTime:create(1) end
            print(cc.Sequence:create(unpack(steps)):getDuration(), cc.Sequence:create(steps):getDuration())
            function echo(text) return text end
            """);

        assertThat(printed()).containsExactly("true true", "7000 7000");
        assertThat(lua.call("echo", String.class, "🚀".repeat(1_000_000))).isEqualTo("🚀".repeat(1_000_000));
    }

    @Test
    void aCoroutineCallsTheEngineWhichCallsBackIntoIt() {
        run("""
            local walk = coroutine.wrap(function()
                for i = 1, 3 do
                    scene:setPositionX(game.Ship:create():apply(function(n) return n * i end))
                    coroutine.yield()
                end
            end)
            scene:scheduleUpdateWithPriorityLua(function() walk() end, 0)
            """);
        game.step(2);

        assertThat(scene.getPositionX()).isEqualTo(40);
    }

    @Test
    void anotherThreadIsRefused() {
        run("ship = game.Ship:create(); function ship:damage() return 7 end; scene:addChild(ship)");
        Ship ship = game.find(Ship.class);

        assertThatThrownBy(() -> CompletableFuture.supplyAsync(ship::attack).join())
                .hasMessageContaining("thread");
        assertThat(ship.attack()).isEqualTo(7);
    }
}
