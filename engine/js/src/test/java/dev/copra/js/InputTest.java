package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.platform.MouseButton;
import dev.copra.testing.Finger;
import org.junit.jupiter.api.Test;

class InputTest extends JsTest {
    @Test
    void aTouchListenerClaimsSwallowsAndIsItsOwnThis() {
        run("""
            function listen(name, z) {
                var node = new cc.Node();
                scene.addChild(node, z, name);
                cc.eventManager.addListener(listener.clone(), node);
            }
            var listener = cc.EventListener.create({
                event: cc.EventListener.TOUCH_ONE_BY_ONE, swallowTouches: true, word: "began",
                onTouchBegan: function (touch, event) {
                    note(this.word, event.getCurrentTarget().getName(), touch.getID(), touch.getLocationX());
                    return touch.getLocation().x < 200;
                },
                onTouchMoved: function (touch) { note("moved", touch.getDelta().x); },
                onTouchEnded: function (touch) { note("ended", touch.getLocationY()); }
            });
            listen("back", 0);
            listen("front", 1);
            """);

        game.touch(100, 50).moveTo(110, 60).lift();
        assertThat(notes()).containsExactly("began front 0 100", "moved 10", "ended 60");
        game.tap(300, 50);
        assertThat(notes()).containsExactly("began front 0 300", "began back 0 300");
    }

    @Test
    void touchesComeAllAtOnceUntilTheirKindIsRemoved() {
        run("""
            cc.eventManager.addListener({
                event: cc.EventListener.TOUCH_ALL_AT_ONCE,
                onTouchesEnded: function (touches) { note(touches.length, touches[0].getLocation().x); }
            }, scene);
            """);
        game.tap(30, 40);
        run("cc.eventManager.removeListeners(cc.EventListener.TOUCH_ALL_AT_ONCE);");
        game.tap(50, 40);

        assertThat(notes()).containsExactly("1 30");
    }

    @Test
    void theMouseHasABrowsersButtons() {
        run("""
            cc.eventManager.addListener({
                event: cc.EventListener.MOUSE,
                onMouseDown: function (e) { note("down", e.getButton(), e.getButton() === cc.EventMouse.BUTTON_RIGHT); },
                onMouseMove: function (e) { note("move", e.getLocationX(), e.getLocationY(), e.getButton() == cc.EventMouse.BUTTON_LEFT); },
                onMouseScroll: function (e) { note("scroll", e.getScrollY()); }
            }, scene);
            """);

        game.mouse()
                .moveTo(10, 20)
                .click(MouseButton.RIGHT)
                .press(MouseButton.LEFT)
                .moveTo(30, 40)
                .scroll(0, 2);

        assertThat(notes())
                .containsExactly("move 10 20 false", "down 2 true", "down 0 false", "move 30 40 true", "scroll 2");
    }

    @Test
    void keysHaveABrowsersCodes() {
        run("""
            cc.eventManager.addListener({
                event: cc.EventListener.KEYBOARD,
                onKeyPressed: function (code) { note(code); },
                onKeyReleased: function (code) { if (code === cc.KEY.left) note("released"); }
            }, scene);
            """);

        game.hit(Key.A, Key.DIGIT_7, Key.KEYPAD_3, Key.F11, Key.RIGHT_SHIFT, Key.SPACE, Key.LEFT);

        assertThat(notes()).containsExactly("65", "55", "99", "122", "16", "32", "37", "released");
        assertThat(value("[cc.KEY.a, cc.KEY[7], cc.KEY.num3, cc.KEY.f11, cc.KEY.shift]"))
                .isEqualTo("65,55,99,122,16");
    }

    @Test
    void theDocumentHearsKeys() {
        run("function down(e) { e.preventDefault(); note(e.keyCode); } document.addEventListener('keydown', down);");
        game.hit(Key.W);
        run("document.removeEventListener('keydown', down);");
        game.hit(Key.S);

        assertThat(notes()).containsExactly("87");
    }

    @Test
    void aTappedMenuItemCallsItsTarget() {
        run("""
            var owner = { name: "owner", play: function (sender) { note(this.name, sender.tag); } };
            var items = [new cc.MenuItemFont("Play", owner.play, owner), new cc.MenuItemImage("box.png", null, "play", owner)];
            var menu = new cc.Menu(items);
            items.forEach(function (item, i) { item.attr({ tag: i, y: 100 * i }); });
            scene.addChild(menu);
            """);

        game.tap(240, 160);
        game.tap(240, 260);

        assertThat(notes()).containsExactly("owner 0", "owner 1");
    }

    @Test
    void aButtonTellsItsTargetEachPhase() {
        run("""
            var button = new ccui.Button("box.png", "box.png");
            button.attr({ x: 100, y: 100, titleText: "Go" });
            button.addTouchEventListener(function (sender, type) {
                note(this === scene, sender.titleText, type === ccui.Widget.TOUCH_ENDED);
            }, scene);
            scene.addChild(button);
            """);

        game.tap(100, 100);

        assertThat(notes()).containsExactly("true Go false", "true Go true");
    }

    @Test
    void aControlButtonChangesItsLookAndSendsItsEvents() {
        run("""
            var button = new cc.ControlButton(new cc.LabelTTF("Up", "Arial", 20), new cc.Scale9Sprite("box.png"));
            button.setTitleForState("Down", cc.CONTROL_STATE_HIGHLIGHTED);
            button.attr({ x: 200, y: 100, preferredSize: cc.size(120, 50) });
            button.addTargetWithActionForControlEvents(scene, function (sender, event) { note(this === scene, event); },
                cc.CONTROL_EVENT_TOUCH_UP_INSIDE | cc.CONTROL_EVENT_TOUCH_UP_OUTSIDE);
            scene.addChild(button);
            """);

        Finger finger = game.touch(250, 110);
        game.step();
        assertThat(value("button.getTitleLabel().string")).isEqualTo("Down");
        finger.lift();
        game.touch(200, 100).moveTo(400, 300).lift();
        game.step();

        assertThat(notes()).containsExactly("true 32", "true 64");
        assertThat(value("button.getTitleLabel().string")).isEqualTo("Up");
    }

    @Test
    void anEditBoxTellsItsDelegate() {
        run("""
            var box = new cc.EditBox(cc.size(200, 40), new cc.Scale9Sprite("box.png")), delegate = new cc.EditBoxDelegate();
            delegate.editBoxEditingDidBegin = function () { note("began"); };
            delegate.editBoxReturn = function (sender) { note("return", sender.getString()); };
            box.attr({ x: 200, y: 100, placeHolder: "Name" });
            box.setDelegate(delegate);
            scene.addChild(box);
            """);

        game.tap(200, 100);
        game.type("Ada");
        game.hit(Key.ENTER);

        assertThat(notes()).containsExactly("began", "return Ada");
    }

    @Test
    void aLayerOfVersion2HearsThroughItsOwnMethods() {
        run("""
            var layer = new (cc.Layer.extend({
                onTouchesBegan: function (touches) { note("touch", touches[0].getLocation().x); },
                onKeyDown: function (code) { note("key", code); }
            }))();
            layer.setTouchEnabled(true);
            layer.setKeyboardEnabled(true);
            scene.addChild(layer);
            """);
        game.tap(5, 5);
        game.hit(Key.UP);
        run("layer.setTouchEnabled(false);");
        game.tap(6, 6);

        assertThat(notes()).containsExactly("touch 5", "key 38");
    }

    @Test
    void theGameHearsThatItIsHiddenAndShown() {
        run("""
            cc.eventManager.addCustomListener(cc.game.EVENT_HIDE, function () { note("hide"); });
            cc.eventManager.addCustomListener(cc.game.EVENT_SHOW, function () { note("show"); });
            """);

        game.background();
        game.foreground();

        assertThat(notes()).containsExactly("hide", "show");
    }
}
