package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import org.junit.jupiter.api.Test;

class InputTest extends LuaTest {
    private static final String LISTEN = """
        local function listen(listener, handlers)
            for name, handler in pairs(handlers) do listener:registerScriptHandler(handler, cc.Handler["EVENT_" .. name]) end
            scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)
        end
        """;

    @Test
    void aOneByOneListenerFollowsTheTouchesThatItClaims() {
        run(LISTEN + """
            listen(cc.EventListenerTouchOneByOne:create(), {
                TOUCH_BEGAN = function(touch, event)
                    print("began", touch:getLocation().x, touch:getLocationInView().y, event:getCurrentTarget() == scene)
                    return touch:getLocation().x < 100
                end,
                TOUCH_MOVED = function(touch) print("moved", touch:getDelta().x) end,
                TOUCH_ENDED = function(_, event) print("ended", event:getEventCode() == cc.EventCode.ENDED) end,
            })
            """);

        game.touch(10, 20).moveTo(40, 20).lift();
        game.tap(200, 20);

        assertThat(printed()).containsExactly("began 10 300 true", "moved 30", "ended true", "began 200 300 true");
    }

    @Test
    void anAllAtOnceListenerGetsAList() {
        run(LISTEN + """
            listen(cc.EventListenerTouchAllAtOnce:create(), {
                TOUCHES_BEGAN = function(touches) print(#touches, touches[1]:getId()) end,
                TOUCHES_CANCELLED = function() print("cancelled") end,
            })
            """);

        game.touch(10, 20);
        game.touch(30, 20).cancel();

        assertThat(printed()).containsExactly("1 0", "1 1", "cancelled");
    }

    @Test
    void keysHaveTheNumbersOfCocos() {
        run(LISTEN + """
            listen(cc.EventListenerKeyboard:create(), {
                KEYBOARD_PRESSED = function(code) print(code, cc.KeyCodeKey[code + 1]) end,
                KEYBOARD_RELEASED = function(code) if code == cc.KeyCode.KEY_BACK then print("back") end end,
            })
            """);

        game.hit(Key.LEFT, Key.SPACE, Key.DIGIT_1, Key.W, Key.ENTER, Key.ESCAPE);

        assertThat(printed())
                .containsExactly(
                        "26 KEY_LEFT_ARROW",
                        "59 KEY_SPACE",
                        "77 KEY_1",
                        "146 KEY_W",
                        "164 KEY_ENTER",
                        "6 KEY_ESCAPE",
                        "back");
        assertThat(value("cc.Key.W, ccui.Key.W")).isEqualTo("146 146");
    }

    @Test
    void theMouseMovesClicksAndScrolls() {
        run(LISTEN + """
            listen(cc.EventListenerMouse:create(), {
                MOUSE_MOVE = function(event) print("move", event:getCursorX(), event:getCursorY()) end,
                MOUSE_DOWN = function(event) print("down", event:getMouseButton() == cc.MouseButton.BUTTON_RIGHT) end,
                MOUSE_UP = function() print("up") end,
                MOUSE_SCROLL = function(event) print("scroll", event:getScrollY()) end,
            })
            """);

        game.mouse().moveTo(50, 60).click(MouseButton.RIGHT).scroll(0, 2);

        assertThat(printed()).containsExactly("move 50 60", "down true", "up", "scroll -2");
    }

    @Test
    void aGamepadsButtonsComeWithItsController() {
        run(LISTEN + """
            listen(cc.EventListenerController:create(), {
                CONTROLLER_KEYDOWN = function(controller, button) print(controller:isDown(button), button == cc.GamepadButton.B) end,
            })
            """);

        game.connectGamepad(0).press(GamepadButton.B);

        assertThat(printed()).containsExactly("true true");
    }

    @Test
    void aHandlerOfTheWrongTypeIsRefused() {
        assertThat(failureOf(
                        "cc.EventListenerKeyboard:create():registerScriptHandler(print, cc.Handler.EVENT_TOUCH_BEGAN)"))
                .hasMessageContaining("cc.EventListenerKeyboard has no handler of the type 40");
    }

    @Test
    void aLayersTouchHandlerHearsWhileItIsEnabledAndRunning() {
        run("""
            CCDirector:sharedDirector()
            layer = CCLayer:create()
            layer:registerScriptTouchHandler(function(name, x, y) print(name, x, y) return true end)
            layer:setTouchEnabled(true)
            """);
        game.tap(1, 1);
        run("scene:addChild(layer)");
        game.touch(10, 20).moveTo(30, 40).lift();
        run("layer:setTouchEnabled(false)");
        game.tap(2, 2);
        run("layer:setTouchEnabled(true) layer:removeFromParentAndCleanup(true)");
        game.tap(3, 3);

        assertThat(printed()).containsExactly("began 10 20", "moved 30 40", "ended 30 40");
    }

    @Test
    void aLayerForSeveralTouchesGetsTriples() {
        run("""
            local layer = cc.Layer:create()
            layer:setTouchEnabled(true)
            layer:registerScriptTouchHandler(function(name, touches) print(name, unpack(touches)) end, true)
            scene:addChild(layer)
            """);

        game.tap(10, 20);

        assertThat(printed()).containsExactly("began 10 20 0", "ended 10 20 0");
    }

    @Test
    void inVersion2AMenuHearsBeforeALayerUnlessThatAsksOtherwise() {
        run("""
            CCDirector:sharedDirector()
            local item = CCMenuItemImage:create("box.png", "box.png")
            item:setTag(5)
            item:registerScriptTapHandler(function(tag, sender) print("item", tag, sender == item) end)
            scene:addChild(CCMenu:createWithItem(item))
            function cover(name, priority)
                local layer = CCLayer:create()
                layer:registerScriptTouchHandler(function(phase) if phase == "began" then print(name) end return true end, false, priority, true)
                layer:setTouchEnabled(true)
                scene:addChild(layer)
            end
            cover("early", -5)
            cover("late", 0)
            """);
        game.tap(240, 160);
        game.tap(10, 10);
        run("cover('modal', kCCMenuHandlerPriority - 1)");
        game.tap(240, 160);

        assertThat(printed()).containsExactly("item 5 true", "early", "modal");
    }

    @Test
    void aLayerHearsTheBackKey() {
        run(
                "local layer = CCLayer:create() layer:setKeypadEnabled(true) layer:registerScriptKeypadHandler(print) scene:addChild(layer)");

        game.hit(Key.A, Key.BACK);

        assertThat(printed()).containsExactly("backClicked");
    }

    @Test
    void aButtonWorksThoughItsClassHasAnOnTouch() {
        run("""
            local Shop = class("Shop", function() return ccui.Button:create("box.png") end)
            function Shop:onTouch(_, kind) print("touch", kind == ccui.TouchEventType.ended) end
            local button = Shop:create():setPosition(100, 100)
            button:addTouchEventListener(handler(button, button.onTouch))
            button:addClickEventListener(function(sender) print("click", sender == button) end)
            scene:addChild(button)
            """);

        game.tap(100, 100);

        assertThat(printed()).containsExactly("touch false", "touch true", "click true");
    }
}
