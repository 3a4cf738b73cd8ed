package dev.copra.platform.internal;

import dev.copra.annotations.Key;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;

/**
 * Where a host reports input. Positions are in frame units from the top left. Listeners run inside each call. The
 * engine itself turns the left mouse button into a touch, and drops repeats and releases of what is not held.
 */
public interface InputSink {
    void key(Key key, boolean down);

    /**
     * Reports a press of a phone's back key, whose release goes to {@link #key}. Returns whether the game has a use for
     * it; if not, the player wants to leave.
     */
    boolean backPressed();

    /**
     * Reports a press or a repeat during {@linkplain Window#startTextInput text input}, after {@link #key} has had the
     * press. A key that went down before text input started gives no strokes and no text.
     */
    void keyStroke(KeyStroke stroke);

    /** Reports finished text, which takes the place of any that was being composed. */
    void textTyped(String text);

    /** Reports all that an input method is composing, with the index of its caret in that text; empty for nothing. */
    void textComposing(String text, int caret);

    void mouseMoved(float x, float y);

    /** Reports a button, at the position last given to {@link #mouseMoved}. */
    void mouseButton(MouseButton button, boolean down);

    /** Reports the wheel in notches, positive right and away from the user. */
    void mouseScrolled(float x, float y);

    /** Reports a finger; {@code pointer} is any non-negative number that stays the same until it lifts. */
    void touchBegan(int pointer, float x, float y);

    void touchMoved(int pointer, float x, float y);

    void touchEnded(int pointer, float x, float y);

    void touchCancelled(int pointer);

    /** Reports a gamepad; {@code gamepad} is a small number that stays the same until it is disconnected. */
    void gamepadConnected(int gamepad, String name);

    void gamepadDisconnected(int gamepad);

    void gamepadButton(int gamepad, GamepadButton button, boolean down);

    void gamepadAxis(int gamepad, GamepadAxis axis, float value);

    /** Returns whether the game has turned the accelerometer on, which any call into it may change. */
    boolean wantsAcceleration();

    /** Reports where gravity pulls, in multiples of the earth's: to the screen's right, to its top and out of it. */
    void accelerated(float x, float y, float z);

    /** Reports that the player has gone to another window. That releases all that is held, and cancels every touch. */
    void focusLost();

    /** Reports that the player is back. A game starts with the focus. */
    void focusGained();
}
