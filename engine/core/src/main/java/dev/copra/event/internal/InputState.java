package dev.copra.event.internal;

import dev.copra.annotations.Key;
import dev.copra.event.Acceleration;
import dev.copra.event.Controller;
import dev.copra.math.Vec2;
import dev.copra.platform.MouseButton;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is held now. The input routers write it, and {@code Input} shows it. */
public final class InputState {
    public final Set<Key> keys = EnumSet.noneOf(Key.class);
    public final Set<MouseButton> mouseButtons = EnumSet.noneOf(MouseButton.class);

    /** Unmodifiable, and replaced when a gamepad comes or goes. */
    public List<Controller> controllers = List.of();

    public Vec2 pointer = Vec2.ZERO;
    public int touches;
    public boolean accelerometerEnabled;
    public Acceleration acceleration = Acceleration.NONE;

    /** The widgets' own listener, which hears every key but has no use for those that it does not consume. */
    public @Nullable Listener widgetKeys;

    /** Whether keys or a gamepad have been used since the last touch or click. Typing into a field does not count. */
    public boolean playingByKeys;

    /** What the game has asked about lately. Widgets leave such keys to it, and clear these. */
    public final Set<Key> polledKeys = EnumSet.noneOf(Key.class);

    public boolean gamepadPolled;

    public boolean isShiftDown() {
        return isDown(Key.LEFT_SHIFT, Key.RIGHT_SHIFT);
    }

    /** Returns whether a Tab now is the system's, and not a move of the focus. */
    public boolean isSwitchingWindows() {
        return isDown(Key.LEFT_ALT, Key.RIGHT_ALT) || isDown(Key.LEFT_SUPER, Key.RIGHT_SUPER);
    }

    private boolean isDown(Key left, Key right) {
        return keys.contains(left) || keys.contains(right);
    }
}
