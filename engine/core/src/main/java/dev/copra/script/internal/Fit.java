package dev.copra.script.internal;

import dev.copra.spi.ScriptType;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How well a neutral value suits a type. The overload with the highest sum is called. */
final class Fit {
    static final int NONE = 0;
    static final int EXACT = 1000;

    private static final int NULL = 600;
    private static final int ANY = 500;
    /** What the old engines converted without a word, and games therefore rely on. */
    private static final int LENIENT = 100;

    private static final Pattern NUMERAL = Pattern.compile("\\s*[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?\\s*");

    private Fit() {}

    static int of(ScriptType type, @Nullable Object value, Bridge bridge) {
        if (value == null) {
            return type.isNullable() ? NULL : when(type.kind() == ScriptType.Kind.BOOLEAN, LENIENT);
        }
        return switch (type.kind()) {
            case NOTHING, ANY -> ANY;
            case BOOLEAN -> value instanceof Boolean ? EXACT : when(value instanceof Double, LENIENT);
            case NUMBER ->
                value instanceof Double
                        ? EXACT
                        : when(
                                value instanceof String text
                                        && NUMERAL.matcher(text).matches(),
                                LENIENT);
            case CHARACTER -> when(value instanceof String text && text.length() == 1, EXACT);
            case STRING -> value instanceof String ? EXACT : when(value instanceof Double, LENIENT);
            case ENUM -> when(bridge.enumCodes.find(type, value) != null, value instanceof Double ? EXACT : LENIENT);
            case OBJECT -> ofObject(type, value);
            case CALLBACK -> value instanceof ScriptFunction ? EXACT : ofObject(type, value);
            case VALUE -> value instanceof ScriptTable table ? ofValue(type, table, bridge) : NONE;
            case LIST, SET, ARRAY -> value instanceof ScriptTable table ? ofList(type, table, bridge) : NONE;
            case MAP -> value instanceof ScriptTable table ? ofMap(type, table, bridge) : NONE;
        };
    }

    /** A subclass suits better than its superclass. */
    private static int ofObject(ScriptType type, Object value) {
        if (!(value instanceof Peer peer && type.javaType().isInstance(peer.target))) {
            return NONE;
        }
        int fit = EXACT;
        for (Class<?> above = type.javaType(); above != null; above = above.getSuperclass()) {
            fit++;
        }
        return fit;
    }

    /** A table may have more fields than a value, so the value that uses most of them suits best. */
    private static int ofValue(ScriptType type, ScriptTable table, Bridge bridge) {
        int fit = EXACT;
        for (BoundProperty field : bridge.inbound.valueClass(type).properties.values()) {
            Object item = table.get(field.name());
            if (item == null && Colors.isOptional(type, field.name())) {
                fit--;
            } else if (item == null ? !field.type().isNullable() : of(field.type(), item, bridge) == NONE) {
                return NONE;
            } else if (item != null) {
                fit++;
            }
        }
        return fit;
    }

    private static int ofList(ScriptType type, ScriptTable table, Bridge bridge) {
        int length = table.length();
        for (int i = 0; i < length; i++) {
            if (of(type.parts().get(0), table.get(i), bridge) == NONE) {
                return NONE;
            }
        }
        return when(length >= 0, EXACT);
    }

    private static int ofMap(ScriptType type, ScriptTable table, Bridge bridge) {
        for (String key : table.keys()) {
            if (of(type.parts().get(0), table.get(key), bridge) == NONE) {
                return NONE;
            }
        }
        return when(table.length() <= 0, EXACT - 1);
    }

    private static int when(boolean suits, int fit) {
        return suits ? fit : NONE;
    }
}
