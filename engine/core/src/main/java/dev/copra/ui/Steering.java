package dev.copra.ui;

import dev.copra.annotations.Key;
import dev.copra.event.internal.Channel;
import dev.copra.event.internal.EventRouter;
import dev.copra.event.internal.InputState;
import dev.copra.event.internal.Listener;
import java.util.List;

/** Tells whether the game itself is using the arrows, Space or a gamepad, in which case widgets leave them alone. */
final class Steering {
    private static final List<Key> KEYS = List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.SPACE);

    /** For how many drawn frames a question to {@link Input} counts. */
    private static final int MEMORY = 4;

    private final EventRouter router;
    private final InputState input;
    private final Listener ownKeys;
    private final Listener ownGamepads;
    private int framesLeft;

    Steering(EventRouter router, InputState input, Listener ownKeys, Listener ownGamepads) {
        this.router = router;
        this.input = input;
        this.ownKeys = ownKeys;
        this.ownGamepads = ownGamepads;
    }

    void frameDrawn() {
        framesLeft = wasPolled() ? MEMORY : Math.max(0, framesLeft - 1);
        input.polledKeys.clear();
        input.gamepadPolled = false;
    }

    /** Forgets what was asked while no widget ran, perhaps by a scene that is gone. */
    void forget() {
        frameDrawn();
        framesLeft = 0;
    }

    boolean isActive() {
        return framesLeft > 0
                || wasPolled()
                || KEYS.stream().anyMatch(this::awaits)
                || router.isAwaited(Channel.CONTROLLER, null, ownGamepads);
    }

    /** Returns whether a hook or a listener of the game would hear a key. */
    boolean awaits(Key key) {
        return router.isAwaited(Channel.KEYBOARD, key, ownKeys);
    }

    private boolean wasPolled() {
        for (int i = 0; i < KEYS.size(); i++) {
            if (input.polledKeys.contains(KEYS.get(i))) {
                return true;
            }
        }
        return input.gamepadPolled;
    }
}
