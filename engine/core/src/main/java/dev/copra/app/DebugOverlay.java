package dev.copra.app;

import dev.copra.annotations.Key;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.app.internal.overlay.Overlay;
import dev.copra.platform.internal.GameThread;
import java.util.Objects;

/**
 * The panel that F12 opens over any game: frame times, draw calls, texture memory, the nodes with their bounds, and
 * pause and single step. It costs nothing while it is closed.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class DebugOverlay {
    private final Overlay overlay;
    private final GameThread thread;

    DebugOverlay(Overlay overlay, GameThread thread) {
        this.overlay = overlay;
        this.thread = thread;
    }

    /** Returns whether the overlay can open; at first it can. */
    public boolean isEnabled() {
        return overlay.isEnabled();
    }

    /** With false, as for a shipped game, the overlay closes, nothing opens it, and its key is the game's. */
    public void setEnabled(boolean enabled) {
        thread.check();
        overlay.setEnabled(enabled);
    }

    /** Returns the key that opens and closes the overlay; at first it is F12. */
    public Key getKey() {
        return overlay.key();
    }

    /** Sets the key that opens and closes the overlay. The game does not hear that key. */
    public void setKey(Key key) {
        thread.check();
        overlay.setKey(Objects.requireNonNull(key, "The overlay needs a key. To turn it off, call setEnabled(false)."));
    }

    /** Returns whether the overlay is open. */
    public boolean isOpen() {
        return overlay.isOpen();
    }

    /** Opens the overlay, if it is enabled, or closes it, which also ends its pause. For a device with no keyboard. */
    public void setOpen(boolean open) {
        thread.check();
        overlay.setOpen(open);
    }
}
