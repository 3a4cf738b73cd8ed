package dev.copra.app;

import dev.copra.annotations.Key;
import dev.copra.app.internal.overlay.Overlay;
import dev.copra.app.internal.replay.Feed;
import dev.copra.app.internal.replay.Kind;
import dev.copra.app.internal.replay.Step;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.KeyStroke;

/** Offers a host's input to the overlay, and feeds the game what that leaves. */
final class InputTap implements InputSink {
    /** The left button's number as a finger; a host's own are never negative. */
    private static final int MOUSE = -1;

    private final Game game;
    private final Feed feed;
    private final Overlay overlay;
    private float mouseX;
    private float mouseY;
    private int hostWidth;
    private int hostPixelsWide;

    InputTap(Game game, Feed feed) {
        this.game = game;
        this.feed = feed;
        overlay = game.overlay;
    }

    /** Takes the host's own measures, which are not the game's in a replay from another kind of screen. */
    void setHostWidth(int width, int pixelsWide) {
        hostWidth = width;
        hostPixelsWide = pixelsWide;
    }

    @Override
    public void key(Key key, boolean down) {
        if (!overlay.takesKey(key, down)) {
            send(Kind.KEY, key, down);
        }
    }

    @Override
    public boolean backPressed() {
        return feed.send(Step.of(Kind.BACK), game);
    }

    @Override
    public void keyStroke(KeyStroke stroke) {
        if (!overlay.holds(stroke.key())) {
            send(
                    Kind.STROKE,
                    stroke.key(),
                    stroke.shift(),
                    stroke.control(),
                    stroke.alt(),
                    stroke.command(),
                    stroke.repeat());
        }
    }

    @Override
    public void textTyped(String text) {
        send(Kind.TEXT, text);
    }

    @Override
    public void textComposing(String text, int caret) {
        send(Kind.COMPOSING, text, Math.max(0, Math.min(caret, text.length())));
    }

    @Override
    public void mouseMoved(float x, float y) {
        mouseX = x;
        mouseY = y;
        // The game follows the pointer everywhere, or its next click would be somewhere else.
        overlay.takesDrag(MOUSE, inGame(x), inGame(y));
        send(Kind.MOUSE_MOVE, x, y);
    }

    @Override
    public void mouseButton(MouseButton button, boolean down) {
        boolean taken = button == MouseButton.LEFT
                && (down ? overlay.takesPress(MOUSE, inGame(mouseX), inGame(mouseY)) : overlay.takesRelease(MOUSE));
        if (!taken) {
            send(Kind.MOUSE_BUTTON, button, down);
        }
    }

    @Override
    public void mouseScrolled(float x, float y) {
        if (!overlay.takesScroll(inGame(mouseX), y)) {
            send(Kind.SCROLL, x, y);
        }
    }

    @Override
    public void touchBegan(int pointer, float x, float y) {
        if (!overlay.takesPress(pointer, inGame(x), inGame(y))) {
            send(Kind.TOUCH_BEGAN, pointer, x, y);
        }
    }

    @Override
    public void touchMoved(int pointer, float x, float y) {
        if (!overlay.takesDrag(pointer, inGame(x), inGame(y))) {
            send(Kind.TOUCH_MOVED, pointer, x, y);
        }
    }

    @Override
    public void touchEnded(int pointer, float x, float y) {
        if (!overlay.takesRelease(pointer)) {
            send(Kind.TOUCH_ENDED, pointer, x, y);
        }
    }

    @Override
    public void touchCancelled(int pointer) {
        if (!overlay.takesRelease(pointer)) {
            send(Kind.TOUCH_CANCELLED, pointer);
        }
    }

    @Override
    public void gamepadConnected(int gamepad, String name) {
        send(Kind.GAMEPAD_CONNECTED, gamepad, name);
    }

    @Override
    public void gamepadDisconnected(int gamepad) {
        send(Kind.GAMEPAD_DISCONNECTED, gamepad);
    }

    @Override
    public void gamepadButton(int gamepad, GamepadButton button, boolean down) {
        send(Kind.GAMEPAD_BUTTON, gamepad, button, down);
    }

    @Override
    public void gamepadAxis(int gamepad, GamepadAxis axis, float value) {
        send(Kind.GAMEPAD_AXIS, gamepad, axis, value);
    }

    @Override
    public boolean wantsAcceleration() {
        return game.input().wantsAcceleration();
    }

    @Override
    public void accelerated(float x, float y, float z) {
        send(Kind.TILT, x, y, z);
    }

    @Override
    public void focusLost() {
        overlay.releaseAll();
        send(Kind.FOCUS_LOST);
    }

    @Override
    public void focusGained() {
        send(Kind.FOCUS_GAINED);
    }

    private float inGame(float hostUnits) {
        return hostWidth <= 0 ? hostUnits : hostUnits * hostPixelsWide / hostWidth / game.pixelsPerUnit();
    }

    private void send(Kind kind, Object... values) {
        feed.send(Step.of(kind, values), game);
    }
}
