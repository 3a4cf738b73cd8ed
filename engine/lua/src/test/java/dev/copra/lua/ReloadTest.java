package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.script.internal.Scripting;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReloadTest extends LuaTest {
    private static final String WALKER = """
        local Walker = class("Walker", cc.Node)
        local STEP = %d
        function Walker:ctor() self:scheduleUpdate() end
        function Walker:update() self:setPositionX(self:getPositionX() + STEP) end
        function Walker.twin() return Walker end
        return Walker
        """;
    private static final String MAIN = """
        Walker = require "walker"
        require "rules"
        hero = Walker:create()
        local director, first = cc.Director:getInstance(), cc.Scene:create():setName("%s"):addChild(hero)
        director[director:getRunningScene() and "replaceScene" or "runWithScene"](director, first)
        beats = 0
        director:getScheduler():scheduleScriptFunc(function() beats = beats + 1 end, 0, false)
        CCNotificationCenter:sharedNotificationCenter():registerScriptObserver(first, print, "ping")
        """;

    @BeforeEach
    void boot() {
        write("walker.lua", WALKER.formatted(1));
        write("rules.lua", "Rules = {} function Rules.points() return 1 end");
        write("main.lua", MAIN.formatted("old"));
        lua.executeScriptFile("main.lua");
        game.step(4);
    }

    @Test
    void aChangedMethodReachesLivingObjectsWhichKeepTheirState() {
        assertThat(change("walker.lua", WALKER.formatted(100))).isTrue();
        game.step();

        assertThat(value("hero:getPositionX(), require('walker') == Walker, Walker.twin() == Walker"))
                .isEqualTo("103 true true");
    }

    @Test
    void aChangedMethodReachesTheHandlersThatHoldIt() {
        run("hero:scheduleUpdateWithPriorityLua(handler(hero, hero.update), 0)");

        change("walker.lua", WALKER.formatted(100));
        game.step();

        assertThat(value("hero:getPositionX()")).isEqualTo("103");
    }

    @Test
    void aTableInAGlobalIsUpdatedInPlace() {
        run("held = Rules");

        change("rules.lua", "Rules = {} function Rules.points() return 2 end");

        assertThat(value("held.points(), held == Rules")).isEqualTo("2 true");
    }

    @Test
    void aChangedEntryScriptStartsOverWithoutItsEarlierTimersAndListeners() {
        change("main.lua", MAIN.formatted("new").replace("\"replaceScene\"", "\"runWithScene\""));
        game.step(5);
        game.director().getEventDispatcher().dispatchCustomEvent("ping");

        assertThat(printed()).containsExactly("ping nil");
        assertThat(game.director().getRunningScene().getName()).isEqualTo("new");
        assertThat(value("beats")).isEqualTo("4");
    }

    @Test
    void aBrokenChangeIsReportedAndLeavesTheGameAsItWas() {
        assertThatThrownBy(() -> change("walker.lua", "\nlocal = 1")).hasMessageStartingWith("walker.lua:2: ");
        assertThatThrownBy(() -> change("walker.lua", "scene:getScheduler():scheduleScriptFunc(print, 0)\n\nmissing()"))
                .hasMessageStartingWith("walker.lua:3: attempt to call global 'missing'");
        game.step(2);

        assertThat(value("hero:getPositionX()")).isEqualTo("5");
    }

    @Test
    void aFileThatTheGameHasNotRunIsLeftAlone() {
        assertThat(change("unused.lua", "print('ran')")).isFalse();
        assertThat(printed()).isEmpty();
    }

    private boolean change(String name, String text) {
        return game.director()
                .getService(Scripting.class)
                .reload(write(name, text).toString());
    }
}
