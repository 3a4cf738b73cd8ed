package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnKeyUp;
import dev.copra.annotations.OnTouch;
import dev.copra.event.Input;
import dev.copra.event.Touch;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputHookTest extends OnEmptyScene {
    @GameNode
    static class Stick extends Node {
        @OnTouch
        boolean drag(Touch touch, Journal journal) {
            journal.note("stick " + touch.getPhase());
            return touch.getLocation().x() < 240;
        }
    }

    @GameNode
    static class Watcher extends Node {
        @OnTouch
        void watch(Touch touch, Journal journal) {
            journal.note("watcher " + touch.getPhase());
        }

        @OnKeyDown
        void anyKey(Key key, Journal journal) {
            journal.note("down " + key);
        }

        @OnKeyUp({Key.LEFT, Key.RIGHT})
        void arrowUp(Key key, Journal journal) {
            journal.note("up " + key);
        }
    }

    @GameNode
    static class Dialog extends Node {
        @OnKeyDown({Key.ESCAPE, Key.SPACE})
        boolean close(Key key) {
            return key == Key.ESCAPE;
        }
    }

    @Test
    void frontmostVisibleNodeTakesATapAndSwallowsIt() {
        add(new Watcher());
        add(new Button("back", 0, 0));
        Node group = add();
        group.addChild(new Button("front", 50, 50));

        game.tap(75, 75);
        journal.expect("front tapped");
        group.setVisible(false);
        game.tap(75, 75);
        journal.expect("back tapped");
        game.tap(300, 300);
        journal.expect("watcher BEGAN", "watcher ENDED");
    }

    @Test
    void tapNeedsBothPressAndReleaseInside() {
        add(new Button("button", 0, 0));
        game.touch(50, 50).moveTo(200, 50).lift();
        game.touch(200, 50).moveTo(50, 50).lift();
        journal.expect();
        game.touch(50, 50).moveTo(200, 50).moveTo(60, 60).lift();
        journal.expect("button tapped");
    }

    @Test
    void touchHookClaimsAndSwallowsByReturningTrue() {
        add(new Watcher());
        add(new Stick());
        game.touch(10, 10).moveTo(400, 10).lift();
        journal.expect("stick BEGAN", "stick MOVED", "stick ENDED");
        game.touch(400, 10).moveTo(10, 10).lift();
        journal.expect("stick BEGAN", "watcher BEGAN", "watcher MOVED", "watcher ENDED");
    }

    @Test
    void fingerThatIsDownWhenTheGameGoesToTheBackgroundIsCancelledAndActivatesNothing() {
        add(new Button("button", 0, 0));
        add(new Watcher());
        game.touch(50, 50);
        game.background();
        game.foreground();
        journal.expect("watcher BEGAN", "watcher CANCELLED");

        game.tap(50, 50);
        journal.expect("watcher BEGAN", "watcher ENDED", "button tapped");
    }

    @Test
    void pausedTreeHearsNoInputAndItsTouchIsCancelledOnce() {
        Node world = add();
        world.addChild(new Stick());
        world.addChild(new Watcher(), -1);
        var finger = game.touch(10, 10);
        world.pauseTree();
        finger.moveTo(20, 20).moveTo(30, 30).lift();
        game.tap(10, 10);
        game.press(Key.A);
        journal.expect("stick BEGAN", "stick CANCELLED");
    }

    @Test
    void coveringASceneCancelsTheTouchesThatItsNodesHold() {
        add(new Stick());
        var finger = game.touch(10, 10);
        director.pushScene(new Scene());
        step(1);
        director.popScene();
        step(1);
        finger.lift();
        journal.expect("stick BEGAN", "stick CANCELLED");
    }

    @Test
    void pooledNodeDoesNotFinishATapFromItsEarlierLife() {
        Button button = add(new Button("button", 0, 0));
        var finger = game.touch(50, 50);
        button.removeFromParent();
        add(button);
        finger.lift();
        journal.expect();
        game.tap(button);
        journal.expect("button tapped");
    }

    @Test
    void keyHooksFilterIgnoreRepeatsAndConsume() {
        add(new Watcher());
        add(new Dialog());
        for (Key key : List.of(Key.LEFT, Key.ESCAPE, Key.SPACE)) {
            game.press(key);
            game.press(key);
            game.release(key);
        }
        journal.expect("down LEFT", "up LEFT", "down SPACE");
    }

    @Test
    void heldKeysAreReleasedWhenFocusGoes() {
        add(new Watcher());
        game.press(Key.RIGHT);
        assertThat(director.getService(Input.class).isDown(Key.RIGHT)).isTrue();
        game.loseFocus();
        assertThat(director.getService(Input.class).isDown(Key.RIGHT)).isFalse();
        game.release(Key.RIGHT);
        journal.expect("down RIGHT", "up RIGHT");
    }
}
