package dev.copra.desktop.internal.window;

import org.jspecify.annotations.Nullable;

/** What the game has asked of the keyboard and the clipboard. */
public final class TextInputState {
    /** The text that is cut and pasted. */
    interface Clipboard {
        String read();

        void write(String text);
    }

    /** In frame units from the top left. */
    public record Caret(float x, float y, float height) {}

    private @Nullable Caret caret;
    private boolean interrupted;
    private @Nullable Clipboard system;

    /** The clipboard of a game with no window, which leaves the system's alone. */
    private String kept = "";

    /** Returns the caret while the game takes text, and otherwise null. */
    public @Nullable Caret caret() {
        return caret;
    }

    public boolean isActive() {
        return caret != null;
    }

    void setCaret(@Nullable Caret caret) {
        interrupted |= (caret == null) != (this.caret == null);
        this.caret = caret;
    }

    /** Returns whether text input has started or stopped since the last call. */
    boolean takeInterruption() {
        boolean taken = interrupted;
        interrupted = false;
        return taken;
    }

    void useClipboard(@Nullable Clipboard system) {
        this.system = system;
    }

    String clipboard() {
        return system == null ? kept : system.read();
    }

    void setClipboard(String text) {
        if (system == null) {
            kept = text;
        } else {
            system.write(text);
        }
    }
}
