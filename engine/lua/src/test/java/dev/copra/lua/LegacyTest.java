package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color3B;
import dev.copra.text.Label;
import dev.copra.text.TextHAlignment;
import org.junit.jupiter.api.Test;

class LegacyTest extends LuaTest {
    @Test
    void aGameInTheStyleOf2xAnimatesSchedulesAndPauses() {
        run("""
            local director = CCDirector:sharedDirector()
            local texture = CCTextureCache:sharedTextureCache():addImage("box.png")
            local frames = CCArray:create()
            frames:addObject(CCSpriteFrame:createWithTexture(texture, CCRectMake(0, 0, 10, 20)))
            frames:addObject(CCSpriteFrame:create("box.png", CCRectMake(10, 0, 30, 20)))
            dog = CCSprite:createWithSpriteFrame(frames:objectAtIndex(0))
            dog.isPaused = false
            dog:runAction(CCRepeatForever:create(CCAnimate:create(CCAnimation:createWithSpriteFrames(frames, 0.5))))
            scene:addChild(dog)
            entry = director:getScheduler():scheduleScriptFunc(function()
                local x = dog:getPosition()
                if not dog.isPaused then dog:setPositionX(x + 1) end
            end, 0, false)
            local label = CCLabelTTF:create("Hi", "Marker Felt", 20, CCSizeMake(100, 40), kCCTextAlignmentRight, kCCVerticalTextAlignmentCenter)
            label:setColor(ccc3(255, 0, 0))
            scene:addChild(label)
            """);
        game.step(46);
        run("scene:getScheduler():unscheduleScriptEntry(entry)");
        game.step(2);

        assertThat(value("dog:getPositionX(), dog:getTextureRect().size.width, tolua.type(dog)"))
                .isEqualTo("45 30 CCSprite");
        assertThat(game.find(Label.class).getHorizontalAlignment()).isEqualTo(TextHAlignment.RIGHT);
        assertThat(game.find(Label.class).getColor()).isEqualTo(Color3B.RED);
    }

    @Test
    void aRectHasAnOriginAndASizeThatCanBeWritten() {
        run("""
            local box = CCSprite:create("box.png"):boundingBox()
            box.origin.x = 0
            box.size = CCSize(5, 6)
            print(box:getMaxX(), box.origin.y, box.size.height, box:containsPoint(ccp(1, -5)), box:intersectsRect(CCRect(6, 0, 1, 1)))
            scene:setPosition(box.origin)
            scene:setContentSize(box.size)
            print(scene:getPositionY(), scene:getContentSize().width)
            """);

        assertThat(printed()).containsExactly("5 -10 6 true false", "-10 5");
    }

    @Test
    void anArrayCountsFromZero() {
        run("""
            local array = CCArray:create()
            for _, text in ipairs { "1", "2", "3" } do array:addObject(CCString:create(text)) end
            array:insertObject(CCString:create("0"), 0)
            array:removeObjectAtIndex(1)
            array:reverseObjects()
            print(array:count(), array:objectAtIndex(0):intValue(), array:lastObject():getCString(), array:indexOfObject(array[2]))
            """);

        assertThat(printed()).containsExactly("3 3 0 1");
    }

    @Test
    void notificationsReachObserversInBothLanguages() {
        game.director().getEventDispatcher().addCustomEventListener("won", event -> System.out.println("Java"));
        run("""
            center = CCNotificationCenter:sharedNotificationCenter()
            center:registerScriptObserver(scene, function(name, object) print(name, object == scene) end, "won")
            center:postNotification("won", scene)
            center:postNotification("lost")
            center:unregisterScriptObserver(scene, "won")
            center:postNotification("won")
            """);

        assertThat(printed()).containsExactly("Java", "won true", "Java");
    }
}
