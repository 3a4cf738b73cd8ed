package dev.copra.ui;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Key;
import dev.copra.event.Controller;
import dev.copra.event.Event;
import dev.copra.event.EventController;
import dev.copra.event.EventListenerController;
import dev.copra.event.EventListenerKeyboard;
import dev.copra.event.EventListenerMouse;
import dev.copra.event.EventListenerTouchOneByOne;
import dev.copra.event.Touch;
import dev.copra.event.internal.InputState;
import dev.copra.event.internal.Listener;
import dev.copra.event.internal.ListenerSet;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.render.internal.Preparer;
import dev.copra.scene.internal.Stage;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Turns keys and gamepads into moves of the focus. It listens, ahead of the game, only while a widget is running. */
final class Navigator {
    private static final int PRIORITY = -1_000_000;
    private static final float REPEAT_DELAY = 0.4f;
    private static final float REPEAT_INTERVAL = 0.09f;

    /** A stick points once it is past the first, and until it is back within the second. */
    private static final float TILTED = 0.6f;

    private static final float CENTRED = 0.35f;

    private final Stage stage;
    private final InputState input;
    private final Focus focus;
    private final Steering steering;
    private final List<Listener> listeners;
    private final Preparer preparer = new Preparer(this::frameDrawn);
    private @Nullable Direction stick;
    private @Nullable Direction held;
    private BooleanSupplier stillHeld = () -> false;
    private float untilRepeat;

    Navigator(Stage stage, InputState input, Focus focus) {
        this.stage = stage;
        this.input = input;
        this.focus = focus;
        EventListenerKeyboard keys = new EventListenerKeyboard();
        keys.setOnKeyPressed((key, event) -> consumeIf(keyDown(key), event));
        keys.setOnKeyReleased((key, event) -> keyUp(key));
        EventListenerController gamepads = new EventListenerController();
        gamepads.setOnKeyDown(event -> consumeIf(buttonDown(event), event));
        gamepads.setOnAxisEvent(this::stickMoved);
        EventListenerMouse mouse = new EventListenerMouse();
        // The frontmost widget under the pointer then claims it anew.
        mouse.setOnMouseMove(event -> focus.hovered = null);
        EventListenerTouchOneByOne touches = new EventListenerTouchOneByOne();
        touches.setOnTouchBegan((touch, event) -> touchBegan(touch));
        listeners = List.of(keys, gamepads, mouse, touches);
        input.widgetKeys = keys;
        steering = new Steering(stage.events, input, keys, gamepads);
    }

    void add(Widget widget) {
        if (focus.widgets.isEmpty()) {
            listeners.forEach(listener -> stage.events.fixed.add(listener, PRIORITY));
            stage.tree.preparers.add(preparer);
            stick = null;
            held = null;
            steering.forget();
        }
        focus.add(widget);
    }

    void remove(Widget widget) {
        boolean listening = !focus.widgets.isEmpty();
        focus.remove(widget);
        if (listening && focus.widgets.isEmpty()) {
            listeners.forEach(ListenerSet::remove);
            stage.tree.preparers.remove(preparer);
        }
    }

    /** Goes on in the direction that is held. */
    void repeat(float dt) {
        if (held == null) {
            return;
        }
        Widget widget = focus.current();
        untilRepeat -= dt;
        if (widget == null || !stillHeld.getAsBoolean() || !stage.events.isEnabled()) {
            held = null;
        } else if (untilRepeat <= 0) {
            untilRepeat = REPEAT_INTERVAL;
            go(widget, held);
        }
    }

    private void frameDrawn() {
        steering.frameDrawn();
        // A transition holds the input, and may hide a whole scene for a while.
        if (stage.events.isEnabled()) {
            focus.dropIfWithdrawn();
        }
    }

    private static void consumeIf(boolean used, Event event) {
        if (used) {
            event.stopPropagation();
        }
    }

    /** Returns the focused widget, unless the game has begun to use the keys that it only borrowed. */
    private @Nullable Widget target() {
        Widget widget = focus.current();
        if (widget != null && focus.tentative && isGameSteering()) {
            widget.clearFocus();
            return null;
        }
        return widget;
    }

    private boolean isGameSteering() {
        return focus.modal() == null && steering.isActive();
    }

    private boolean keyDown(Key key) {
        for (Widget widget = target(); widget != null; widget = widget.outer()) {
            if (widget.onKeyDown(key)) {
                return true;
            }
        }
        BooleanSupplier down = () -> input.keys.contains(key);
        return switch (key) {
            case LEFT -> point(Direction.LEFT, down);
            case RIGHT -> point(Direction.RIGHT, down);
            case UP -> point(Direction.UP, down);
            case DOWN -> point(Direction.DOWN, down);
            case TAB -> tab();
            case ENTER, KEYPAD_ENTER, SPACE -> activate();
            case ESCAPE, BACK -> cancel();
            default -> false;
        };
    }

    private void keyUp(Key key) {
        Widget widget = focus.current();
        if (widget != null) {
            widget.onKeyUp(key);
        }
    }

    private boolean buttonDown(EventController event) {
        GamepadButton button = requireNonNull(event.getButton());
        Widget widget = target();
        if (widget != null && widget.onGamepadButton(button)) {
            return true;
        }
        BooleanSupplier down = () -> event.getController().isDown(button);
        return switch (button) {
            case DPAD_LEFT -> point(Direction.LEFT, down);
            case DPAD_RIGHT -> point(Direction.RIGHT, down);
            case DPAD_UP -> point(Direction.UP, down);
            case DPAD_DOWN -> point(Direction.DOWN, down);
            case A -> activate();
            case B -> cancel();
            default -> false;
        };
    }

    private void stickMoved(EventController event) {
        Controller gamepad = event.getController();
        boolean left = event.getAxis() == GamepadAxis.LEFT_X || event.getAxis() == GamepadAxis.LEFT_Y;
        if (!left || (stick != null && tilt(gamepad, stick) > CENTRED)) {
            return;
        }
        stick = null;
        for (Direction direction : Direction.values()) {
            if (stick == null && tilt(gamepad, direction) > TILTED) {
                stick = direction;
                point(direction, () -> tilt(gamepad, direction) > CENTRED);
            }
        }
    }

    private static float tilt(Controller gamepad, Direction direction) {
        return gamepad.getAxis(GamepadAxis.LEFT_X) * direction.x + gamepad.getAxis(GamepadAxis.LEFT_Y) * direction.y;
    }

    private boolean point(Direction direction, BooleanSupplier down) {
        Widget widget = target();
        if (widget != null) {
            go(widget, direction);
        } else if (isGameSteering() || !focus.step(false, true)) {
            return false;
        }
        // A stick counts only here, where it is known to be more than drift.
        input.playingByKeys = true;
        held = direction;
        stillHeld = down;
        untilRepeat = REPEAT_DELAY;
        return true;
    }

    private void go(Widget widget, Direction direction) {
        if (!widget.onNavigate(direction)) {
            focus.move(widget, direction);
        }
    }

    private boolean tab() {
        boolean theGames = focus.current() == null && focus.modal() == null && steering.awaits(Key.TAB);
        return !theGames && !input.isSwitchingWindows() && focus.step(input.isShiftDown(), false);
    }

    private boolean activate() {
        Widget widget = target();
        if (widget != null) {
            widget.onActivate();
        }
        return widget != null;
    }

    private boolean cancel() {
        Widget modal = focus.modal();
        Widget widget = focus.current();
        if (modal != null) {
            modal.cancel();
        } else if (widget != null && steering.isActive()) {
            widget.clearFocus();
        }
        return modal != null;
    }

    private boolean touchBegan(Touch touch) {
        Widget widget = focus.current();
        if (widget != null && (widget.takesFocusOnTouch() ? !widget.hitTest(touch.getLocation()) : isGameSteering())) {
            widget.clearFocus();
        }
        return false;
    }
}
