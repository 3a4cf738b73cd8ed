package dev.copra.app;

import dev.copra.annotations.Key;
import dev.copra.event.Acceleration;
import dev.copra.event.EventAcceleration;
import dev.copra.event.EventKeyboard;
import dev.copra.event.EventMouse;
import dev.copra.event.internal.Channel;
import dev.copra.event.internal.EventRouter;
import dev.copra.event.internal.GamepadRouter;
import dev.copra.event.internal.InputState;
import dev.copra.event.internal.TextRouter;
import dev.copra.event.internal.TouchRouter;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.KeyStroke;
import dev.copra.render.GLView;
import dev.copra.render.internal.Viewport;
import dev.copra.scene.internal.Stage;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Turns what a host reports into events in design points, and keeps track of what is held. */
final class InputRouter implements InputSink {
    /** The mouse's number as a finger; a host's own are never negative. */
    private static final int MOUSE = -1;

    /** A click on the very edge of the design must not miss it by a rounding error. */
    private static final float EDGE = 1e-3f;

    private final Viewport viewport;
    private final EventRouter router;
    private final InputState state;
    private final TouchRouter touches;
    private final GamepadRouter gamepads;
    private final TextRouter text;
    private float mouseX;
    private float mouseY;
    private boolean focused = true;

    InputRouter(Stage stage, InputState state, TextRouter text) {
        this.state = state;
        this.text = text;
        viewport = stage.viewport;
        router = stage.events;
        touches = new TouchRouter(router, state);
        gamepads = new GamepadRouter(router, state);
    }

    @Override
    public void key(Key key, boolean down) {
        if (!text.takes(key, down) && (down ? state.keys.add(key) : state.keys.remove(key))) {
            state.playingByKeys |= down && !TextRouter.isModifier(key);
            router.dispatch(Channel.KEYBOARD, new EventKeyboard(key, down));
        }
    }

    @Override
    public boolean backPressed() {
        if (text.editor() != null) {
            text.stop();
            return true;
        }
        // Input is held during a transition, and a press that comes a moment early should not leave the game.
        boolean wanted = !router.isEnabled()
                || state.polledKeys.contains(Key.BACK)
                || router.isAwaited(Channel.KEYBOARD, Key.BACK, state.widgetKeys);
        EventKeyboard press = new EventKeyboard(Key.BACK, true);
        if (state.keys.add(Key.BACK)) {
            router.dispatch(Channel.KEYBOARD, press);
        }
        return wanted || press.isStopped();
    }

    @Override
    public void keyStroke(KeyStroke stroke) {
        TextRouter.Editor editor = text.editor();
        if (editor != null) {
            editor.stroke(stroke);
        }
    }

    @Override
    public void textTyped(String typed) {
        TextRouter.Editor editor = text.editor();
        if (editor != null) {
            editor.typed(typed);
        }
    }

    @Override
    public void textComposing(String composed, int caret) {
        TextRouter.Editor editor = text.editor();
        if (editor != null) {
            editor.composing(composed, caret);
        }
    }

    @Override
    public void mouseMoved(float x, float y) {
        if (x == mouseX && y == mouseY) {
            state.pointer = mouse();
            return;
        }
        Vec2 before = mouse();
        mouseX = x;
        mouseY = y;
        state.pointer = mouse();
        touches.move(MOUSE, mouse());
        MouseButton held = state.mouseButtons.isEmpty()
                ? null
                : state.mouseButtons.iterator().next();
        sendMouse(EventMouse.Type.MOVE, mouse().subtract(before), held);
    }

    @Override
    public void mouseButton(MouseButton button, boolean down) {
        if (!(down ? state.mouseButtons.add(button) : state.mouseButtons.remove(button))) {
            return;
        }
        if (button == MouseButton.LEFT && down) {
            touchBegan(MOUSE, mouseX, mouseY);
        } else if (button == MouseButton.LEFT) {
            touches.end(MOUSE, mouse());
        }
        sendMouse(down ? EventMouse.Type.DOWN : EventMouse.Type.UP, Vec2.ZERO, button);
    }

    @Override
    public void mouseScrolled(float x, float y) {
        sendMouse(EventMouse.Type.SCROLL, new Vec2(x, y), null);
    }

    @Override
    public void touchBegan(int pointer, float x, float y) {
        Vec2 location = viewport.toDesign(x, y);
        Size design = viewport.design();
        if (new Rect(-EDGE, -EDGE, design.width() + 2 * EDGE, design.height() + 2 * EDGE).containsPoint(location)) {
            state.playingByKeys = false;
            touches.begin(pointer, location);
        }
    }

    @Override
    public void touchMoved(int pointer, float x, float y) {
        touches.move(pointer, viewport.toDesign(x, y));
    }

    @Override
    public void touchEnded(int pointer, float x, float y) {
        touches.end(pointer, viewport.toDesign(x, y));
    }

    @Override
    public void touchCancelled(int pointer) {
        touches.cancel(pointer);
    }

    @Override
    public void gamepadConnected(int gamepad, String name) {
        gamepads.connect(gamepad, name);
    }

    @Override
    public void gamepadDisconnected(int gamepad) {
        gamepads.disconnect(gamepad);
    }

    @Override
    public void gamepadButton(int gamepad, GamepadButton button, boolean down) {
        state.playingByKeys |= down;
        gamepads.setButton(gamepad, button, down);
    }

    @Override
    public void gamepadAxis(int gamepad, GamepadAxis axis, float value) {
        gamepads.setAxis(gamepad, axis, value);
    }

    @Override
    public boolean wantsAcceleration() {
        return state.accelerometerEnabled;
    }

    @Override
    public void accelerated(float x, float y, float z) {
        if (state.accelerometerEnabled) {
            state.acceleration = new Acceleration(x, y, z);
            router.dispatch(Channel.ACCELERATION, new EventAcceleration(state.acceleration));
        }
    }

    @Override
    public void focusLost() {
        releaseAll();
        if (focused) {
            focused = false;
            router.announce(GLView.EVENT_WINDOW_UNFOCUSED);
        }
    }

    @Override
    public void focusGained() {
        if (!focused) {
            focused = true;
            router.announce(GLView.EVENT_WINDOW_FOCUSED);
        }
    }

    void releaseAll() {
        // Touches first, so that releasing the left button cannot end one as a tap.
        touches.cancelAll();
        for (MouseButton button : MouseButton.values()) {
            mouseButton(button, false);
        }
        for (Key key : new ArrayList<>(state.keys)) {
            key(key, false);
        }
        gamepads.releaseAll();
    }

    void cancelTouchesOfNodes() {
        touches.cancelClaimsOfNodes();
    }

    private Vec2 mouse() {
        return viewport.toDesign(mouseX, mouseY);
    }

    private void sendMouse(EventMouse.Type type, Vec2 change, @Nullable MouseButton button) {
        router.dispatch(Channel.MOUSE, new EventMouse(type, mouse(), change, button));
    }
}
