package dev.copra.android.internal.input;

import android.view.KeyEvent;
import dev.copra.annotations.Key;

/** Names Android's keys. */
final class KeyMap {
    /** What a US keyboard prints on the keys whose place a layout may change, by Linux's scan code. */
    private static final String BY_SCAN_CODE = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

    private KeyMap() {}

    /** Returns a key by its place, which only a real keyboard has. */
    static Key physical(KeyEvent event) {
        int scanCode = event.getScanCode();
        char printed = scanCode > 0 && scanCode < BY_SCAN_CODE.length() ? BY_SCAN_CODE.charAt(scanCode) : ' ';
        return switch (printed) {
            case ' ' -> printed(event.getKeyCode());
            case '-' -> Key.MINUS;
            case '=' -> Key.EQUAL;
            case '[' -> Key.LEFT_BRACKET;
            case ']' -> Key.RIGHT_BRACKET;
            case ';' -> Key.SEMICOLON;
            case '\'' -> Key.APOSTROPHE;
            case '`' -> Key.GRAVE;
            case '\\' -> Key.BACKSLASH;
            case ',' -> Key.COMMA;
            case '.' -> Key.PERIOD;
            case '/' -> Key.SLASH;
            default -> Key.valueOf(Character.isDigit(printed) ? "DIGIT_" + printed : String.valueOf(printed));
        };
    }

    /** Returns a key by what the player's layout prints on it. */
    static Key printed(int code) {
        if (code >= KeyEvent.KEYCODE_A && code <= KeyEvent.KEYCODE_Z) {
            return Key.valueOf(String.valueOf((char) ('A' + code - KeyEvent.KEYCODE_A)));
        }
        if (code >= KeyEvent.KEYCODE_0 && code <= KeyEvent.KEYCODE_9) {
            return Key.valueOf("DIGIT_" + (code - KeyEvent.KEYCODE_0));
        }
        if (code >= KeyEvent.KEYCODE_NUMPAD_0 && code <= KeyEvent.KEYCODE_NUMPAD_9) {
            return Key.valueOf("KEYPAD_" + (code - KeyEvent.KEYCODE_NUMPAD_0));
        }
        if (code >= KeyEvent.KEYCODE_F1 && code <= KeyEvent.KEYCODE_F12) {
            return Key.valueOf("F" + (code - KeyEvent.KEYCODE_F1 + 1));
        }
        return switch (code) {
            case KeyEvent.KEYCODE_SPACE -> Key.SPACE;
            case KeyEvent.KEYCODE_ENTER, KeyEvent.KEYCODE_DPAD_CENTER -> Key.ENTER;
            case KeyEvent.KEYCODE_ESCAPE -> Key.ESCAPE;
            case KeyEvent.KEYCODE_TAB -> Key.TAB;
            case KeyEvent.KEYCODE_DEL -> Key.BACKSPACE;
            case KeyEvent.KEYCODE_INSERT -> Key.INSERT;
            case KeyEvent.KEYCODE_FORWARD_DEL -> Key.DELETE;
            case KeyEvent.KEYCODE_DPAD_LEFT -> Key.LEFT;
            case KeyEvent.KEYCODE_DPAD_RIGHT -> Key.RIGHT;
            case KeyEvent.KEYCODE_DPAD_UP -> Key.UP;
            case KeyEvent.KEYCODE_DPAD_DOWN -> Key.DOWN;
            case KeyEvent.KEYCODE_PAGE_UP -> Key.PAGE_UP;
            case KeyEvent.KEYCODE_PAGE_DOWN -> Key.PAGE_DOWN;
            case KeyEvent.KEYCODE_MOVE_HOME -> Key.HOME;
            case KeyEvent.KEYCODE_MOVE_END -> Key.END;
            case KeyEvent.KEYCODE_APOSTROPHE -> Key.APOSTROPHE;
            case KeyEvent.KEYCODE_COMMA -> Key.COMMA;
            case KeyEvent.KEYCODE_MINUS -> Key.MINUS;
            case KeyEvent.KEYCODE_PERIOD -> Key.PERIOD;
            case KeyEvent.KEYCODE_SLASH -> Key.SLASH;
            case KeyEvent.KEYCODE_SEMICOLON -> Key.SEMICOLON;
            case KeyEvent.KEYCODE_EQUALS -> Key.EQUAL;
            case KeyEvent.KEYCODE_LEFT_BRACKET -> Key.LEFT_BRACKET;
            case KeyEvent.KEYCODE_RIGHT_BRACKET -> Key.RIGHT_BRACKET;
            case KeyEvent.KEYCODE_BACKSLASH -> Key.BACKSLASH;
            case KeyEvent.KEYCODE_GRAVE -> Key.GRAVE;
            case KeyEvent.KEYCODE_SHIFT_LEFT -> Key.LEFT_SHIFT;
            case KeyEvent.KEYCODE_SHIFT_RIGHT -> Key.RIGHT_SHIFT;
            case KeyEvent.KEYCODE_CTRL_LEFT -> Key.LEFT_CONTROL;
            case KeyEvent.KEYCODE_CTRL_RIGHT -> Key.RIGHT_CONTROL;
            case KeyEvent.KEYCODE_ALT_LEFT -> Key.LEFT_ALT;
            case KeyEvent.KEYCODE_ALT_RIGHT -> Key.RIGHT_ALT;
            case KeyEvent.KEYCODE_META_LEFT -> Key.LEFT_SUPER;
            case KeyEvent.KEYCODE_META_RIGHT -> Key.RIGHT_SUPER;
            case KeyEvent.KEYCODE_MENU -> Key.MENU;
            case KeyEvent.KEYCODE_CAPS_LOCK -> Key.CAPS_LOCK;
            case KeyEvent.KEYCODE_SCROLL_LOCK -> Key.SCROLL_LOCK;
            case KeyEvent.KEYCODE_NUM_LOCK -> Key.NUM_LOCK;
            case KeyEvent.KEYCODE_SYSRQ -> Key.PRINT_SCREEN;
            case KeyEvent.KEYCODE_BREAK -> Key.PAUSE;
            case KeyEvent.KEYCODE_NUMPAD_DOT -> Key.KEYPAD_DECIMAL;
            case KeyEvent.KEYCODE_NUMPAD_DIVIDE -> Key.KEYPAD_DIVIDE;
            case KeyEvent.KEYCODE_NUMPAD_MULTIPLY -> Key.KEYPAD_MULTIPLY;
            case KeyEvent.KEYCODE_NUMPAD_SUBTRACT -> Key.KEYPAD_SUBTRACT;
            case KeyEvent.KEYCODE_NUMPAD_ADD -> Key.KEYPAD_ADD;
            case KeyEvent.KEYCODE_NUMPAD_ENTER -> Key.KEYPAD_ENTER;
            case KeyEvent.KEYCODE_NUMPAD_EQUALS -> Key.KEYPAD_EQUAL;
            default -> Key.UNKNOWN;
        };
    }
}
