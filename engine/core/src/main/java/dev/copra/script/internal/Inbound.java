package dev.copra.script.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.script.ScriptException;
import dev.copra.script.ScriptLanguage;
import dev.copra.spi.ScriptType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns neutral values into Java ones. */
final class Inbound {
    /** How deep lists and maps may nest on their way across, which also ends a cycle. */
    static final int MAX_NESTING = 100;

    private static final Map<Class<?>, ScriptType> WRAPPERS = Map.of(
            Boolean.class, ScriptType.BOOLEAN,
            Byte.class, ScriptType.BYTE,
            Short.class, ScriptType.SHORT,
            Integer.class, ScriptType.INT,
            Long.class, ScriptType.LONG,
            Float.class, ScriptType.FLOAT,
            Double.class, ScriptType.DOUBLE,
            Character.class, ScriptType.CHAR);

    private final Bridge bridge;

    Inbound(Bridge bridge) {
        this.bridge = bridge;
    }

    /** Converts a value that {@link Fit} has passed, and adds what Java will hold of the script's to {@code kept}. */
    @Nullable
    Object convert(ScriptType type, @Nullable Object value, List<ScriptValue> kept) {
        if (value == null) {
            return blank(type);
        }
        if (value instanceof Peer peer) {
            return peer.target;
        }
        return switch (type.kind()) {
            case NOTHING, OBJECT -> null;
            case ANY -> value instanceof ScriptValue own ? keep(own, kept) : value;
            case BOOLEAN -> value instanceof Double number ? (Object) (number != 0) : value;
            case NUMBER -> box(type, number(value));
            case CHARACTER -> ((String) value).charAt(0);
            case STRING -> value instanceof Double number ? Numerals.text(number, bridge.language) : value;
            case ENUM -> bridge.enumCodes.find(type, value);
            case CALLBACK ->
                type.adapt(new FunctionCallback(bridge, (ScriptFunction) keep((ScriptValue) value, kept), type));
            case VALUE -> value(type, (ScriptTable) value);
            case LIST -> items(type, (ScriptTable) value, kept);
            case SET -> new LinkedHashSet<>(items(type, (ScriptTable) value, kept));
            case ARRAY -> JavaArrays.of(type, items(type, (ScriptTable) value, kept));
            case MAP -> {
                ScriptTable table = (ScriptTable) value;
                Map<String, @Nullable Object> map = new LinkedHashMap<>();
                table.keys().forEach(key -> map.put(key, convert(type.parts().get(0), table.get(key), kept)));
                yield map;
            }
        };
    }

    /** Converts what a script's function returned. */
    @Nullable
    Object result(ScriptType type, @Nullable Object value, String function) {
        if (type.kind() == ScriptType.Kind.NOTHING) {
            return null;
        }
        if (type.kind() == ScriptType.Kind.BOOLEAN && value != null && !(value instanceof Boolean)) {
            return bridge.language == ScriptLanguage.LUA || !(value.equals(0.0) || value.equals(""));
        }
        if (Fit.of(type, value, bridge) == Fit.NONE) {
            throw new ScriptException(Forms.wrongResult(function, type, value, bridge), "", 0, "", null);
        }
        boolean untyped = !type.parts().isEmpty() && type.parts().get(0).kind() == ScriptType.Kind.ANY;
        if (untyped && type.kind() == ScriptType.Kind.LIST) {
            return plain(value, 0);
        }
        if (untyped && type.kind() == ScriptType.Kind.MAP && value instanceof ScriptTable table) {
            return plainMap(table, 0);
        }
        return convert(type, value, new ArrayList<>());
    }

    /** Converts a value of no declared type, with tables as lists and maps. */
    @Nullable
    Object plain(@Nullable Object value, int depth) {
        if (!(value instanceof ScriptTable table)) {
            return convert(ScriptType.ANY, value, new ArrayList<>());
        }
        checkNesting(depth);
        int length = table.length();
        if (length < 0) {
            return plainMap(table, depth);
        }
        List<@Nullable Object> list = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            list.add(plain(table.get(i), depth + 1));
        }
        return list;
    }

    /** Returns the type that a caller of {@code ScriptEngine.call} means by a class. */
    ScriptType typeOf(Class<?> type) {
        if (type == void.class || type == Void.class) {
            return ScriptType.VOID;
        }
        for (Map.Entry<Class<?>, ScriptType> wrapper : WRAPPERS.entrySet()) {
            if (type == wrapper.getValue().javaType()) {
                return wrapper.getValue();
            }
            if (type == wrapper.getKey()) {
                return ScriptType.boxed(wrapper.getValue()).orNull();
            }
        }
        return referenceType(type).orNull();
    }

    BoundClass valueClass(ScriptType type) {
        return requireNonNull(bridge.classes.nearest(type.javaType()));
    }

    static void checkNesting(int depth) {
        if (depth > MAX_NESTING) {
            throw new IllegalArgumentException(
                    "A list or map that holds itself, or nests deeper than " + MAX_NESTING + ", cannot be converted.");
        }
    }

    static double number(@Nullable Object value) {
        return value instanceof Double number ? number : Double.parseDouble(String.valueOf(value));
    }

    /** Returns whether a type has a value that can stand for no answer. */
    static boolean hasBlank(ScriptType type) {
        return type.kind() == ScriptType.Kind.NOTHING || type.isNullable() || blank(type) != null;
    }

    static @Nullable Object blank(ScriptType type) {
        if (type.isNullable()) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> false;
            case NUMBER -> box(type, 0);
            default -> null;
        };
    }

    private ScriptType referenceType(Class<?> type) {
        ScriptType enumeration = bridge.classes.enumeration(type);
        BoundClass bound = bridge.classes.nearest(type);
        if (enumeration != null) {
            return enumeration;
        } else if (type == String.class) {
            return ScriptType.STRING;
        } else if (type == Object.class) {
            return ScriptType.ANY;
        } else if (type == List.class) {
            return ScriptType.list(ScriptType.ANY.orNull());
        } else if (type == Map.class) {
            return ScriptType.map(ScriptType.ANY.orNull());
        }
        return bound != null && bound.isValue() ? ScriptType.value(type) : ScriptType.object(type);
    }

    private Map<String, @Nullable Object> plainMap(ScriptTable table, int depth) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        table.keys().forEach(key -> map.put(key, plain(table.get(key), depth + 1)));
        return map;
    }

    private @Nullable Object value(ScriptType type, ScriptTable table) {
        BoundClass bound = valueClass(type);
        Frame frame = bridge.frame();
        for (int i = 0; i < bound.propertyNames.size(); i++) {
            frame.push(Colors.adjust(type, table.get(bound.propertyNames.get(i))));
        }
        return frame.callForValue(requireNonNull(bound.assembler), null);
    }

    private List<@Nullable Object> items(ScriptType type, ScriptTable table, List<ScriptValue> kept) {
        int length = table.length();
        List<@Nullable Object> items = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            items.add(convert(type.parts().get(0), table.get(i), kept));
        }
        return items;
    }

    private static ScriptValue keep(ScriptValue value, List<ScriptValue> kept) {
        ScriptValue lasting = value.keep();
        kept.add(lasting);
        return lasting;
    }

    private static Object box(ScriptType type, double number) {
        Class<?> primitive = type.javaType();
        if (primitive == float.class) {
            return (float) number;
        } else if (primitive == int.class) {
            return (int) (long) number;
        } else if (primitive == long.class) {
            return (long) number;
        } else if (primitive == short.class) {
            return (short) (long) number;
        } else if (primitive == byte.class) {
            return (byte) (long) number;
        }
        return number;
    }
}
