package dev.copra.android.internal.input;

import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import dev.copra.annotations.Key;
import dev.copra.platform.internal.KeyStroke;
import java.util.function.BooleanSupplier;

/** Real keys, and the few that a keyboard on the screen sends as keys. */
public final class Keyboard {
    private final InputQueue queue;
    private final BooleanSupplier editing;
    private int accent;

    /** Whether the last key went down during text input. Only the game's thread uses it. */
    private boolean typing;

    /** Creates one that asks {@code editing} on the game's thread. */
    public Keyboard(InputQueue queue, BooleanSupplier editing) {
        this.queue = queue;
        this.editing = editing;
    }

    /** Takes a key, and returns false for one that is the system's, like those for the volume. */
    public boolean key(KeyEvent event) {
        Key key = KeyMap.physical(event);
        if (key == Key.UNKNOWN && !event.isPrintingKey()) {
            return false;
        }
        if (event.getAction() == KeyEvent.ACTION_UP) {
            queue.post(input -> input.key(key, false));
            return true;
        }
        boolean repeat = event.getRepeatCount() > 0;
        KeyStroke stroke = new KeyStroke(
                KeyMap.printed(event.getKeyCode()),
                event.isShiftPressed(),
                event.isCtrlPressed(),
                event.isAltPressed(),
                event.isMetaPressed(),
                repeat);
        String text = textOf(event);
        queue.post(input -> {
            if (!repeat) {
                // The key that starts the editing must not also edit.
                typing = editing.getAsBoolean();
                input.key(key, true);
            }
            if (typing && key != Key.TAB) {
                input.keyStroke(stroke);
                if (!text.isEmpty()) {
                    input.textTyped(text);
                }
            }
        });
        return true;
    }

    private String textOf(KeyEvent event) {
        int character = event.isCtrlPressed() || event.isMetaPressed() ? 0 : event.getUnicodeChar();
        if ((character & KeyCharacterMap.COMBINING_ACCENT) != 0) {
            accent = character & KeyCharacterMap.COMBINING_ACCENT_MASK;
            return "";
        }
        if (Character.isISOControl(character)) {
            return "";
        }
        int accented = accent == 0 ? 0 : KeyCharacterMap.getDeadChar(accent, character);
        accent = 0;
        return Character.toString(accented != 0 ? accented : character);
    }
}
