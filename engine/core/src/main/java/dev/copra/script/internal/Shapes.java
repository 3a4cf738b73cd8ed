package dev.copra.script.internal;

import dev.copra.spi.ScriptType;

/**
 * The kinds of a call's arguments, packed into an int. Most calls have just the shape of one overload, and then need
 * neither {@link Fit} nor a conversion.
 */
final class Shapes {
    static final byte OTHER = 0;
    static final byte NUMBER = 1;
    static final byte BOOLEAN = 2;
    static final byte STRING = 3;
    static final byte PEER = 4;

    /** The shape of no arguments. */
    static final int EMPTY = 1;

    /** The shape of arguments that are too many, or not all plain. */
    private static final int IRREGULAR = 0;
    /** What an overload has that no arguments match. */
    static final int NONE = -1;

    private static final int BITS = 3;
    private static final int FULL = 1 << (Integer.SIZE - 2 - BITS);

    private Shapes() {}

    static int add(int shape, byte kind) {
        return shape == IRREGULAR || shape >= FULL || kind == OTHER ? IRREGULAR : shape << BITS | kind;
    }

    static int[] of(Overload[] overloads) {
        int[] shapes = new int[overloads.length];
        for (int i = 0; i < shapes.length; i++) {
            int shape = EMPTY;
            for (int at = 0; at < overloads[i].parameters.length; at++) {
                ScriptType type = overloads[i].parameters[at];
                shape = add(shape, hasRival(type, at, overloads) ? OTHER : kindOf(type));
            }
            shapes[i] = shape == IRREGULAR ? NONE : shape;
        }
        return shapes;
    }

    static byte kindOf(ScriptType type) {
        return switch (type.kind()) {
            case NUMBER -> type.isBoxed() ? OTHER : NUMBER;
            case BOOLEAN -> BOOLEAN;
            case STRING -> STRING;
            case OBJECT -> PEER;
            default -> OTHER;
        };
    }

    /** Returns whether another overload has a different type in a place, which the same argument could suit as well. */
    private static boolean hasRival(ScriptType type, int at, Overload[] overloads) {
        for (Overload other : overloads) {
            ScriptType rival = at < other.parameters.length || other.varargs ? other.typeAt(at) : type;
            if (rival.javaType() != type.javaType() && accepts(rival, kindOf(type))) {
                return true;
            }
        }
        return false;
    }

    private static boolean accepts(ScriptType type, byte kind) {
        return switch (type.kind()) {
            case NUMBER -> kind == NUMBER && type.isBoxed();
            case ENUM -> kind == NUMBER;
            case CHARACTER, STRING -> kind == STRING;
            case OBJECT, CALLBACK -> kind == PEER;
            default -> false;
        };
    }
}
