package dev.copra.js.internal;

import dev.copra.annotations.Key;
import dev.copra.platform.MouseButton;

/** The numbers of keys and mouse buttons in cocos2d-js, which are a browser's. */
final class InputCodes {
    private InputCodes() {}

    static int of(MouseButton button) {
        return switch (button) {
            case LEFT -> 0;
            case MIDDLE -> 1;
            case RIGHT -> 2;
            case BACK -> 3;
            case FORWARD -> 4;
        };
    }

    static int of(Key key) {
        return switch (key) {
            case UNKNOWN -> 0;
            case BACK -> 6;
            case BACKSPACE -> 8;
            case TAB -> 9;
            case ENTER, KEYPAD_ENTER -> 13;
            case LEFT_SHIFT, RIGHT_SHIFT -> 16;
            case LEFT_CONTROL, RIGHT_CONTROL -> 17;
            case LEFT_ALT, RIGHT_ALT -> 18;
            case PAUSE -> 19;
            case CAPS_LOCK -> 20;
            case ESCAPE -> 27;
            case SPACE -> 32;
            case PAGE_UP -> 33;
            case PAGE_DOWN -> 34;
            case END -> 35;
            case HOME -> 36;
            case LEFT -> 37;
            case UP -> 38;
            case RIGHT -> 39;
            case DOWN -> 40;
            case PRINT_SCREEN -> 44;
            case INSERT -> 45;
            case DELETE -> 46;
            case LEFT_SUPER -> 91;
            case RIGHT_SUPER -> 92;
            case MENU -> 93;
            case KEYPAD_MULTIPLY -> 106;
            case KEYPAD_ADD -> 107;
            case KEYPAD_SUBTRACT -> 109;
            case KEYPAD_DECIMAL -> 110;
            case KEYPAD_DIVIDE -> 111;
            case NUM_LOCK -> 144;
            case SCROLL_LOCK -> 145;
            case SEMICOLON -> 186;
            case EQUAL, KEYPAD_EQUAL -> 187;
            case COMMA -> 188;
            case MINUS -> 189;
            case PERIOD -> 190;
            case SLASH -> 191;
            case GRAVE -> 192;
            case LEFT_BRACKET -> 219;
            case BACKSLASH -> 220;
            case RIGHT_BRACKET -> 221;
            case APOSTROPHE -> 222;
            default -> inSeries(key.name());
        };
    }

    /** Letters, digits, the keypad's digits and function keys. */
    private static int inSeries(String name) {
        char last = name.charAt(name.length() - 1);
        if (name.length() == 1 || name.startsWith("DIGIT_")) {
            return last;
        }
        return name.startsWith("KEYPAD_") ? 96 + last - '0' : 111 + Integer.parseInt(name.substring(1));
    }
}
