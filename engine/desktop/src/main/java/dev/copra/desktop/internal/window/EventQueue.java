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
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void key(Key key, boolean down) {
        add(Kind.KEY, down, 0, 0).key = key;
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

    void focusLost() {
        add(Kind.FOCUS_LOST, false, 0, 0);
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
                case KEY -> input.key(entry.key, entry.down);
                case BUTTON -> input.mouseButton(entry.button, entry.down);
                case MOVE -> input.mouseMoved(entry.x * unitsPerCoordinate, entry.y * unitsPerCoordinate);
                case SCROLL -> input.mouseScrolled(entry.x, entry.y);
                case FOCUS_LOST -> input.focusLost();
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
        BUTTON,
        MOVE,
        SCROLL,
        FOCUS_LOST,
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
    }
}
