package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.event.EventListenerController;
import dev.copra.event.EventListenerKeyboard;
import dev.copra.event.EventListenerMouse;
import dev.copra.event.EventListenerTouchAllAtOnce;
import dev.copra.event.EventListenerTouchOneByOne;
import dev.copra.event.Input;
import dev.copra.event.Touch;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InputListenerTest extends OnEmptyScene {
    @Test
    void severalMayClaimATouchAndAllAtOnceListenersComeLast() {
        listenToAllAtOnce();
        claim("back", false);
        claim("front", false);
        game.tap(10, 10);
        journal.expect("front began 0", "back began 0", "all began", "front ended 0", "back ended 0", "all ended");
    }

    @Test
    void swallowedTouchReachesNobodyFurther() {
        listenToAllAtOnce();
        claim("back", false);
        claim("front", true);
        game.touch(10, 10).cancel();
        journal.expect("front began 0", "front cancelled 0");
    }

    @Test
    void touchesTakeTheLowestFreeIdUpToFifteen() {
        claim("a", false);
        var first = game.touch(10, 10);
        IntStream.range(0, 20).forEach(i -> game.touch(20, 20));
        assertThat(journal.take()).hasSize(15).endsWith("a began 14");
        first.lift();
        game.touch(30, 30);
        journal.expect("a ended 0", "a began 0");
    }

    @Test
    void touchKnowsWhereItIsWasAndBegan() {
        List<Touch> moves = new ArrayList<>();
        claim("a", false).setOnTouchMoved((touch, event) -> moves.add(touch));
        game.touch(10, 20).moveTo(30, 50).moveTo(35, 40);
        assertNear(moves.get(1).getLocation(), 35, 40);
        assertNear(moves.get(1).getDelta(), 5, -10);
        assertNear(moves.get(1).getStartLocation(), 10, 20);
    }

    @Test
    void leftButtonIsATouchThatComesBeforeTheMouseEvent() {
        claim("a", true);
        EventListenerMouse listener = new EventListenerMouse();
        listener.setOnMouseDown(event -> journal.note("down " + event.getMouseButton()));
        listener.setOnMouseUp(event -> journal.note("up " + event.getMouseButton()));
        listener.setOnMouseMove(
                event -> journal.note("move " + event.getLocation().y()));
        listener.setOnMouseScroll(event -> journal.note("scroll " + event.getScrollY()));
        scene.addEventListener(listener);

        game.mouse().moveTo(10, 20).click(MouseButton.LEFT);
        journal.expect("move 20.0", "a began 0", "down LEFT", "a ended 0", "up LEFT");
        game.mouse().click(MouseButton.RIGHT).scroll(0, 2);
        journal.expect("down RIGHT", "up RIGHT", "scroll 2.0");
    }

    @Test
    void inputKnowsThePointer() {
        Input input = director.getService(Input.class);
        game.mouse().moveTo(10, 20).press(MouseButton.LEFT);
        assertNear(input.getPointerPosition(), 10, 20);
        assertThat(input.isPointerDown()).isTrue();
        game.loseFocus();
        assertThat(input.isPointerDown()).isFalse();
        assertThat(input.isDown(MouseButton.LEFT)).isFalse();
    }

    @Test
    void keyboardListenerCanStopAKey() {
        for (String name : List.of("back", "front")) {
            EventListenerKeyboard listener = new EventListenerKeyboard();
            listener.setOnKeyPressed((key, event) -> {
                journal.note(name + " pressed " + key);
                event.stopPropagation();
            });
            listener.setOnKeyReleased((key, event) -> journal.note(name + " released " + key));
            add().addEventListener(listener);
        }
        game.press(Key.A);
        game.release(Key.A);
        journal.expect("front pressed A", "front released A", "back released A");
    }

    @Test
    void gamepadLetsGoOfEverythingBeforeItDisconnects() {
        Input input = director.getService(Input.class);
        EventListenerController listener = new EventListenerController();
        listener.setOnConnected(
                event -> journal.note("connected " + event.getController().getDeviceId()));
        listener.setOnDisconnected(event -> journal.note("disconnected"));
        listener.setOnKeyDown(event -> journal.note("down " + event.getButton()));
        listener.setOnKeyUp(event -> journal.note("up " + event.getButton()));
        listener.setOnAxisEvent(event -> journal.note("axis " + input.getAxis(event.getAxis())));
        scene.addEventListener(listener);

        var gamepad = game.connectGamepad(2).press(GamepadButton.START).move(GamepadAxis.LEFT_X, -0.5f);
        assertThat(input.isDown(GamepadButton.START)).isTrue();
        gamepad.disconnect();

        journal.expect("connected 2", "down START", "axis -0.5", "up START", "axis 0.0", "disconnected");
        assertThat(input.getControllers()).isEmpty();
    }

    private EventListenerTouchOneByOne claim(String name, boolean swallow) {
        EventListenerTouchOneByOne listener = new EventListenerTouchOneByOne();
        listener.setSwallowTouches(swallow);
        listener.setOnTouchBegan((touch, event) -> {
            journal.note(name + " began " + touch.getId());
            return true;
        });
        listener.setOnTouchEnded((touch, event) -> journal.note(name + " ended " + touch.getId()));
        listener.setOnTouchCancelled((touch, event) -> journal.note(name + " cancelled " + touch.getId()));
        add().addEventListener(listener);
        return listener;
    }

    private void listenToAllAtOnce() {
        EventListenerTouchAllAtOnce listener = new EventListenerTouchAllAtOnce();
        listener.setOnTouchesBegan((touches, event) -> journal.note("all began"));
        listener.setOnTouchesEnded((touches, event) -> journal.note("all ended"));
        listener.setOnTouchesCancelled((touches, event) -> journal.note("all cancelled"));
        director.getEventDispatcher().addEventListenerWithFixedPriority(listener, -1);
    }
}
