package dev.copra.ui;

import static java.util.Objects.requireNonNull;

import dev.copra.event.Event;
import dev.copra.event.EventListenerController;
import dev.copra.event.EventListenerKeyboard;
import dev.copra.event.EventListenerMouse;
import dev.copra.event.EventListenerTouchOneByOne;
import java.util.List;
import java.util.function.Consumer;

/** Keeps input from whatever lies behind a widget. Releases pass, so that nothing stays held down. */
final class InputBarrier {
    private InputBarrier() {}

    static void putOn(Widget widget) {
        Consumer<Event> stop = event -> {
            if (widget.isOffered()) {
                event.stopPropagation();
            }
        };
        EventListenerTouchOneByOne touches = new EventListenerTouchOneByOne();
        touches.setSwallowTouches(true);
        touches.setOnTouchBegan((touch, event) -> widget.isOffered());
        EventListenerKeyboard keys = new EventListenerKeyboard();
        keys.setOnKeyPressed((key, event) -> stop.accept(event));
        EventListenerMouse mouse = new EventListenerMouse();
        mouse.setOnMouseDown(stop::accept);
        mouse.setOnMouseMove(stop::accept);
        mouse.setOnMouseScroll(stop::accept);
        EventListenerController gamepads = new EventListenerController();
        gamepads.setOnKeyDown(stop::accept);
        gamepads.setOnAxisEvent(event -> {
            if (event.getController().getAxis(requireNonNull(event.getAxis())) != 0) {
                stop.accept(event);
            }
        });
        List.of(touches, keys, mouse, gamepads).forEach(widget::addEventListener);
    }
}
