package dev.copra.desktop.internal.window;

import dev.copra.annotations.Key;
import dev.copra.platform.MouseButton;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.InputSink;
import java.util.ArrayList;
import java.util.List;

/** A window's events, in order, between the native callback and the game. The entries are used again and again. */
final class EventQueue {
    private final List<Entry> entries = new ArrayList<>();
    private final TextInputState textInput;
    private int size;

    /** Whether the last key went down before text input started. The T that opens a chat must not be typed into it. */
    private boolean stale;

    EventQueue(TextInputState textInput) {
        this.textInput = textInput;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void key(Key key, boolean down) {
        add(Kind.KEY, down, 0, 0).key = key;
    }

    /** Records what GLFW's key callback was given, for an editor. Its meaning can be asked only outside the callback. */
    void stroke(int key, int scancode, int action, int modifiers) {
        Entry entry = add(Kind.STROKE, false, 0, 0);
        entry.code = key;
        entry.scancode = scancode;
        entry.action = action;
        entry.modifiers = modifiers;
    }

    void text(String text) {
        add(Kind.TEXT, false, 0, 0).text = text;
    }

    void composing(String text, int caret) {
        Entry entry = add(Kind.COMPOSING, false, 0, 0);
        entry.text = text;
        entry.caret = caret;
    }

    void button(MouseButton button, boolean down) {
        add(Kind.BUTTON, down, 0, 0).button = button;
    }

    /** Records the pointer's position, in screen coordinates. */
    void move(float x, float y) {
        add(Kind.MOVE, false, x, y);
    }

    void scroll(float x, float y) {
        add(Kind.SCROLL, false, x, y);
    }

    void focus(boolean gained) {
        add(gained ? Kind.FOCUS_GAINED : Kind.FOCUS_LOST, false, 0, 0);
    }

    void iconified(boolean iconified) {
        add(iconified ? Kind.BACKGROUND : Kind.FOREGROUND, false, 0, 0);
    }

    /** Empties the queue into the game. What comes after the game has asked to end is dropped. */
    void deliver(HostedGame game, float unitsPerCoordinate) {
        InputSink input = game.input();
        for (int i = 0; i < size && !game.hasEnded(); i++) {
            Entry entry = entries.get(i);
            switch (entry.kind) {
                case KEY -> {
                    stale = entry.down && !textInput.isActive();
                    input.key(entry.key, entry.down);
                }
                case STROKE -> {
                    if (!stale && textInput.isActive()) {
                        input.keyStroke(GlfwText.stroke(entry.code, entry.scancode, entry.action, entry.modifiers));
                    }
                }
                case TEXT -> {
                    if (!stale) {
                        input.textTyped(entry.text);
                    }
                }
                case COMPOSING -> input.textComposing(entry.text, entry.caret);
                case BUTTON -> input.mouseButton(entry.button, entry.down);
                case MOVE -> input.mouseMoved(entry.x * unitsPerCoordinate, entry.y * unitsPerCoordinate);
                case SCROLL -> input.mouseScrolled(entry.x, entry.y);
                case FOCUS_LOST -> input.focusLost();
                case FOCUS_GAINED -> input.focusGained();
                case BACKGROUND -> game.enterBackground();
                case FOREGROUND -> game.enterForeground();
            }
        }
        size = 0;
    }

    private Entry add(Kind kind, boolean down, float x, float y) {
        if (size == entries.size()) {
            entries.add(new Entry());
        }
        Entry entry = entries.get(size++);
        entry.kind = kind;
        entry.down = down;
        entry.x = x;
        entry.y = y;
        return entry;
    }

    private enum Kind {
        KEY,
        STROKE,
        TEXT,
        COMPOSING,
        BUTTON,
        MOVE,
        SCROLL,
        FOCUS_LOST,
        FOCUS_GAINED,
        BACKGROUND,
        FOREGROUND
    }

    private static final class Entry {
        Kind kind = Kind.KEY;
        Key key = Key.UNKNOWN;
        MouseButton button = MouseButton.LEFT;
        boolean down;
        float x;
        float y;
        int code;
        int scancode;
        int action;
        int modifiers;
        String text = "";
        int caret;
    }
}
