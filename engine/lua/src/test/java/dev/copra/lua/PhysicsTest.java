package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PhysicsTest extends LuaTest {
    private static final String DROP = """
        world = cc.Scene:createWithPhysics()
        cc.Director:getInstance():replaceScene(world)
        world:getPhysicsWorld():setGravity(cc.p(0, -1000))
        ball, floor = cc.Node:create():setPosition(100, 100), cc.Node:create()
        ball:setPhysicsBody(cc.PhysicsBody:createCircle(10, cc.PhysicsMaterial(1, 0, 0)))
        floor:setPhysicsBody(cc.PhysicsBody:createEdgeSegment(cc.p(0, 20), cc.p(480, 20)))
        world:addChild(ball):addChild(floor)
        function listen(listener, name)
            listener:registerScriptHandler(function(contact)
                local a, b = contact:getShapeA():getBody():getNode(), contact:getShapeB():getBody():getNode()
                print(name, a == ball and b == floor or a == floor and b == ball)
                return true
            end, cc.Handler.EVENT_PHYSICS_CONTACT_BEGIN)
            world:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, world)
        end
        """;

    @Test
    void aBodyFallsAndTheListenersOfItsPairHear() {
        run(DROP + """
            listen(cc.EventListenerPhysicsContactWithBodies:create(floor:getPhysicsBody(), ball:getPhysicsBody()), "pair")
            listen(cc.EventListenerPhysicsContactWithBodies:create(ball:getPhysicsBody(), cc.PhysicsBody:create()), "other")
            """);
        game.advance(1);

        assertThat(printed()).containsExactly("pair true");
        assertThat(value("math.floor(ball:getPositionY() + 0.5), world:getPhysicsWorld():getGravity().y"))
                .isEqualTo("30 -1000");
    }

    @Test
    void aLaterGameHearsOnlyTheContactsThatItAsksFor() {
        run("require 'cocos.init'\n" + DROP + "listen(cc.EventListenerPhysicsContact:create(), 'any')");
        game.advance(1);
        assertThat(printed()).isEmpty();

        run(
                "ball:getPhysicsBody():setContactTestBitmask(0xFFFFFFFF) floor:getPhysicsBody():setContactTestBitmask(1) ball:setPositionY(100)");
        game.advance(1);
        assertThat(printed()).containsExactly("any true");
    }

    @Test
    void everyKindOfShapeMakesABody() {
        run("""
            local size, points = cc.size(10, 20), { cc.p(0, 0), cc.p(0, 10), cc.p(10, 0) }
            local none = cc.PhysicsMaterial(0, 1, 0)
            for _, body in ipairs {
                cc.PhysicsBody:createBox(size, none), cc.PhysicsBody:createPolygon(points), cc.PhysicsBody:createEdgeBox(size, none, 3),
                cc.PhysicsBody:createEdgePolygon(points), cc.PhysicsBody:createEdgeChain(points),
            } do
                print(body:isDynamic(), body:getFirstShape():getRestitution())
            end
            """);

        assertThat(printed()).containsExactly("true 1", "true 0.5", "false 1", "false 0.5", "false 0.5");
    }

    @Test
    void aHandlerThatCannotTakeEffectSaysSo() {
        run(DROP + """
            listener = cc.EventListenerPhysicsContact:create()
            listener:registerScriptHandler(function() return false end, cc.Handler.EVENT_PHYSICS_CONTACT_BEGIN)
            world:getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)
            """);
        game.advance(1);

        assertThat(standardError()).contains("A contact handler returned false");
        assertThat(failureOf("listener:registerScriptHandler(print, cc.Handler.EVENT_PHYSICS_CONTACT_PRESOLVE)"))
                .hasMessageContaining("Copra does not have it");
    }
}
