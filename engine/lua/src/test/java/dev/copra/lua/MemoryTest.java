package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.scene.Node;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemoryTest extends LuaTest {
    private static final int NODES = 100_000;

    /** Ties a node into cycles through both heaps, in every way that games do. */
    private static final String ENTANGLE = """
        alive = setmetatable({}, { __mode = "k" })
        function entangle(node)
            alive[node] = true
            node.me = { node }
            node:registerScriptHandler(function() node.heard = true end)
            node:scheduleUpdateWithPriorityLua(function() node.updated = true end, 0)
            node:runAction(cc.RepeatForever:create(cc.Sequence:create(
                cc.MoveBy:create(1, cc.p(1, 1)), cc.CallFunc:create(function() node.called = true end))))
            local listener = cc.EventListenerTouchOneByOne:create()
            listener:registerScriptHandler(function() return node and listener end, cc.Handler.EVENT_TOUCH_BEGAN)
            node:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, node)
            return node
        end
        function countAlive()
            local count = 0
            for _ in pairs(alive) do count = count + 1 end
            return count
        end
        function kilobytes() return collectgarbage("count") end
        """;

    @Test
    void nodesMadeAndDroppedInBothLanguagesLeaveMemoryFlat() {
        run(ENTANGLE + """
            function make(count)
                for i = 1, count do
                    local node = entangle(cc.Sprite:create("box.png"))
                    -- The others never enter, and so are never cleaned up.
                    if i % 2 == 0 then scene:addChild(node) end
                end
            end
            collectgarbage()
            """);
        double before = lua.call("kilobytes", double.class);
        List<WeakReference<Node>> samples = new ArrayList<>();
        int mostAlive = 0;

        for (int round = 0; round < NODES / 1000; round++) {
            lua.call("make", void.class, 1000);
            for (int i = 0; i < 1000; i++) {
                scene.addChild(lua.call("entangle", Node.class, new Node()));
            }
            game.step();
            scene.getChildren().subList(495, 505).forEach(child -> samples.add(new WeakReference<>(child)));
            scene.removeAllChildrenWithCleanup(round % 2 == 0);
            mostAlive = Math.max(mostAlive, lua.call("countAlive", int.class));
        }
        game.step();
        run("collectgarbage()");

        assertThat(mostAlive)
                .as("the most at one time, with no help from the script")
                .isLessThan(NODES / 4);
        assertThat(lua.call("countAlive", int.class)).isLessThan(5);
        assertThat(samples.stream().filter(sample -> !sample.refersTo(null)).count())
                .isLessThan(5);
        run("alive = nil collectgarbage()");
        assertThat(lua.call("kilobytes", double.class)).isLessThan(before + 2000);
    }

    @Test
    void aNodeInTheSceneKeepsItsObjectAndFields() {
        run("""
            do
                local node = cc.Node:create()
                node.score, node.friend = 7, cc.Node:create():setName("friend")
                scene:addChild(node, 0, 1)
            end
            collectgarbage()
            local seen = { [scene:getChildByTag(1)] = "seen" }
            collectgarbage()
            print(scene:getChildByTag(1).score, scene:getChildByTag(1).friend:getName(), seen[scene:getChildByTag(1)])
            """);

        assertThat(printed()).containsExactly("7 friend seen");
    }

    @Test
    void aNodeThatOnlyJavaHoldsKeepsItsOverridesAndWhatTheyUse() {
        run("""
            function make()
                local ship, sidekick = game.Ship:create(), game.Ship:createWithSpeed(33)
                function ship:damage() return sidekick.speed end
                return ship
            end
            """);
        Ship pooled = lua.call("make", Ship.class);

        run("collectgarbage() collectgarbage()");

        assertThat(pooled.attack()).isEqualTo(33);
    }

    @Test
    void whatACallbackHandsToAGlobalOutlivesTheCallback() {
        run("""
            local gift = cc.Node:create():setName("gift")
            performWithDelay(scene, function() kept = gift end, 0)
            """);
        run("collectgarbage()");
        game.step(2);
        System.gc();

        assertThat(value("kept:getName()")).isEqualTo("gift");
    }

    @Test
    void localsVarargsAndCoroutinesHoldTheirNodes() {
        run("""
            local function named(name) return cc.Node:create():setName(name) end
            local function later(node) return coroutine.wrap(function() return node:getName() end) end
            local unstarted = later(named("unstarted"))
            local suspended = coroutine.create(function(node) coroutine.yield() return node:getName() end)
            coroutine.resume(suspended, named("suspended"))
            local function hold(...)
                local mine = named("local")
                coroutine.wrap(function() collectgarbage() end)()
                print(mine:getName(), (...):getName())
            end
            hold(named("vararg"))
            print(unstarted(), select(2, coroutine.resume(suspended)))
            """);

        assertThat(printed()).containsExactly("local vararg", "unstarted suspended");
    }

    @Test
    void retainHoldsANodeUntilRelease() {
        run("weak = setmetatable({ cc.Node:create():setName('kept'):retain() }, { __mode = 'v' })");
        run("collectgarbage() print(weak[1]:getName()) weak[1]:release()");
        run("collectgarbage() print(weak[1])");

        assertThat(printed()).containsExactly("kept", "nil");
    }

    @Test
    void coroutinesThatCalledTheEngineAreCollected() {
        run(ENTANGLE + """
            for _ = 1, 1000 do
                local thread = coroutine.create(function() scene:getTag() coroutine.yield() end)
                coroutine.resume(thread)
                alive[thread] = true
            end
            collectgarbage()
            """);

        assertThat(lua.call("countAlive", int.class)).isLessThan(5);
    }

    @Test
    void aFinalizerMayCallTheEngine() {
        run("""
            finalized = 0
            for i = 1, 20000 do
                getmetatable(newproxy(true)).__gc = function() finalized = finalized + scene:getScaleX() end
                assert(scene:setName("n" .. i):getContentSize().height == 320)
            end
            """);
        run("collectgarbage()");

        assertThat(value("finalized")).isEqualTo("20000");
    }

    @Test
    void aCallWithNumbersAllocatesNothingInJava() {
        run("function move(count) for i = 1, count do scene:setPosition(i, scene:getPositionY()) end end move(10)");
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();

        lua.call("move", void.class, 50_000);

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
    }
}
