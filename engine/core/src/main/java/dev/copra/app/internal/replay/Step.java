package dev.copra.app.internal.replay;

import dev.copra.annotations.Key;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.KeyStroke;
import java.util.List;

/** One line of a recording. A host's calls take this form on their way to any game, so a replay takes the same path. */
public record Step(Kind kind, List<Object> values) {
    public static Step of(Kind kind, Object... values) {
        return new Step(kind, List.of(values));
    }

    /** Makes the call, and returns its answer if it has one. */
    boolean playOn(Subject game) {
        InputSink input = game.input();
        switch (kind) {
            case LAUNCH -> {
                return game.launch();
            }
            case FRAME -> {
                return game.frame(whole(0));
            }
            case BACK -> {
                return input.backPressed();
            }
            case POSTED -> game.runPosted();
            case REDRAW -> game.redraw();
            case RESIZE -> game.resize(count(0), count(1), count(2), count(3));
            case SAFE_INSETS -> game.setSafeInsets(count(0), count(1), count(2), count(3));
            case BACKGROUND -> game.enterBackground();
            case FOREGROUND -> game.enterForeground();
            case FOCUS_LOST -> input.focusLost();
            case FOCUS_GAINED -> input.focusGained();
            case NEW_CONTEXT -> game.announceNewContext();
            case KEY -> input.key(key(), flag(1));
            case STROKE -> input.keyStroke(stroke());
            case TEXT -> input.textTyped(text(0));
            case COMPOSING -> input.textComposing(text(0), count(1));
            case MOUSE_MOVE -> input.mouseMoved(real(0), real(1));
            case MOUSE_BUTTON -> input.mouseButton((MouseButton) values.get(0), flag(1));
            case SCROLL -> input.mouseScrolled(real(0), real(1));
            case TOUCH_BEGAN -> input.touchBegan(count(0), real(1), real(2));
            case TOUCH_MOVED -> input.touchMoved(count(0), real(1), real(2));
            case TOUCH_ENDED -> input.touchEnded(count(0), real(1), real(2));
            case TOUCH_CANCELLED -> input.touchCancelled(count(0));
            case GAMEPAD_CONNECTED -> input.gamepadConnected(count(0), text(1));
            case GAMEPAD_DISCONNECTED -> input.gamepadDisconnected(count(0));
            case GAMEPAD_BUTTON -> input.gamepadButton(count(0), (GamepadButton) values.get(1), flag(2));
            case GAMEPAD_AXIS -> input.gamepadAxis(count(0), (GamepadAxis) values.get(1), real(2));
            case TILT -> input.accelerated(real(0), real(1), real(2));
            case SOUND_ENDED, LOADED, CLIPBOARD, TIME, SIZE_GRANTED, CHECK ->
                throw new IllegalStateException(kind + " is no call into a game.");
        }
        return true;
    }

    Key key() {
        return (Key) values.get(0);
    }

    KeyStroke stroke() {
        return new KeyStroke(key(), flag(1), flag(2), flag(3), flag(4), flag(5));
    }

    boolean flag(int index) {
        return (Boolean) values.get(index);
    }

    int count(int index) {
        return (Integer) values.get(index);
    }

    long whole(int index) {
        return (Long) values.get(index);
    }

    String text(int index) {
        return (String) values.get(index);
    }

    private float real(int index) {
        return (Float) values.get(index);
    }
}
