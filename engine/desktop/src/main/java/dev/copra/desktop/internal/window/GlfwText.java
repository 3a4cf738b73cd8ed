package dev.copra.desktop.internal.window;

import dev.copra.annotations.Key;
import dev.copra.platform.internal.KeyStroke;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryUtil;

/** A window's characters, input method and clipboard. */
final class GlfwText implements TextInputState.Clipboard {
    /** LWJGL's own GLFW reports composing. One that a player puts in its place may not. */
    private final boolean composes = GLFW.Functions.SetPreeditCallback != 0;

    private final long window;
    private final TextInputState state;
    private TextInputState.@Nullable Caret placed;

    GlfwText(long window, TextInputState state, EventQueue queue) {
        this.window = window;
        this.state = state;
        state.useClipboard(this);
        GLFW.glfwSetCharCallback(window, (w, codePoint) -> queue.text(text(codePoint)));
        if (composes) {
            GLFW.glfwSetPreeditCallback(window, (w, count, codePoints, blocks, blockSizes, focusedBlock, caret) -> {
                String text = read(codePoints, count);
                queue.composing(text, text.offsetByCodePoints(0, Math.max(0, Math.min(caret, length(text)))));
            });
        }
    }

    /** Reads what GLFW's key callback was given as an editor would. */
    static KeyStroke stroke(int key, int scancode, int action, int modifiers) {
        boolean control = (modifiers & GLFW.GLFW_MOD_CONTROL) != 0;
        boolean command = (modifiers & GLFW.GLFW_MOD_SUPER) != 0;
        Key physical = KeyMap.toKey(key);
        return new KeyStroke(
                control || command ? underLayout(physical, GLFW.glfwGetKeyName(key, scancode)) : physical,
                (modifiers & GLFW.GLFW_MOD_SHIFT) != 0,
                control,
                (modifiers & GLFW.GLFW_MOD_ALT) != 0,
                command,
                action == GLFW.GLFW_REPEAT);
    }

    /**
     * Returns the key that a shortcut means, given what the layout prints on it. Under a layout of another alphabet,
     * shortcuts stay where a US keyboard has them.
     */
    static Key underLayout(Key physical, @Nullable String printed) {
        if (printed == null || printed.isEmpty() || printed.charAt(0) >= 128) {
            return physical;
        }
        char letter = Character.toUpperCase(printed.charAt(0));
        return letter >= 'A' && letter <= 'Z' ? Key.valueOf(String.valueOf(letter)) : Key.UNKNOWN;
    }

    /** Tells the input method where the caret is, and has it drop what it composed for another editor or for none. */
    void apply(float unitsPerCoordinate) {
        if (!composes) {
            return;
        }
        if (state.takeInterruption()) {
            GLFW.glfwResetPreeditText(window);
        }
        TextInputState.Caret caret = state.caret();
        if (caret != null && !caret.equals(placed)) {
            GLFW.glfwSetPreeditCursorRectangle(
                    window,
                    Math.round(caret.x() / unitsPerCoordinate),
                    Math.round(caret.y() / unitsPerCoordinate),
                    1,
                    Math.round(caret.height() / unitsPerCoordinate));
        }
        placed = caret;
    }

    @Override
    public String read() {
        return Objects.requireNonNullElse(GLFW.glfwGetClipboardString(window), "");
    }

    @Override
    public void write(String text) {
        // On the heap, since LWJGL's own conversion uses a small stack.
        ByteBuffer bytes = MemoryUtil.memUTF8(text.replace('\0', ' '));
        try {
            GLFW.glfwSetClipboardString(window, bytes);
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    private static String read(long codePoints, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(text(MemoryUtil.memGetInt(codePoints + (long) i * Integer.BYTES)));
        }
        return text.toString();
    }

    /** Never throws, as nothing in a native callback may. */
    private static String text(int codePoint) {
        return Character.isValidCodePoint(codePoint) ? Character.toString(codePoint) : "";
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
