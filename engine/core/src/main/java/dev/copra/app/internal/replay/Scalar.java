package dev.copra.app.internal.replay;

import com.fasterxml.jackson.core.JsonToken;
import org.jspecify.annotations.Nullable;

/** One value of a recording, as it was spelt. */
record Scalar(JsonToken token, String text) {
    private static final int LONGEST_QUOTE = 40;

    /** Returns the value as one of the types of a {@link Kind}, or null if it is not one. */
    @Nullable
    Object as(Class<?> type) {
        try {
            if (token == JsonToken.VALUE_STRING) {
                return type == String.class ? text : constantOf(type);
            }
            if (token.isBoolean() && type == Boolean.class) {
                return token == JsonToken.VALUE_TRUE;
            }
            if (token.isNumeric() && type == Float.class) {
                float real = Float.parseFloat(text);
                return Float.isInfinite(real) ? null : real;
            }
            if (token.isNumeric() && type == Integer.class) {
                return Integer.valueOf(text);
            }
            return token.isNumeric() && type == Long.class ? Long.valueOf(text) : null;
        } catch (NumberFormatException e) {
            return null;
        }
    }

    static String describe(Class<?> type) {
        if (type.isEnum()) {
            return "the name of a " + type.getSimpleName();
        }
        if (type == Integer.class || type == Long.class) {
            return "a whole number of " + (type == Long.class ? Long.SIZE : Integer.SIZE) + " bits";
        }
        return type == Float.class ? "a number" : type == Boolean.class ? "true or false" : "a text";
    }

    @Override
    public String toString() {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return token == JsonToken.VALUE_STRING ? '"' + shown + '"' : shown;
    }

    private @Nullable Object constantOf(Class<?> type) {
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(text)) {
                return constant;
            }
        }
        return null;
    }
}
