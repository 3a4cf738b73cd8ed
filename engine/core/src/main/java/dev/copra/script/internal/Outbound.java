package dev.copra.script.internal;

import dev.copra.scene.internal.Staged;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns Java values into neutral ones, by the class that they have at run time. */
final class Outbound {
    private final Bridge bridge;

    Outbound(Bridge bridge) {
        this.bridge = bridge;
    }

    @Nullable
    Object convert(@Nullable Object value, int depth) {
        if (value == null || value instanceof String || value instanceof Boolean || value instanceof Double) {
            return value;
        } else if (value instanceof Staged) {
            return bridge.peerOf(value);
        } else if (value instanceof Number number) {
            return number.doubleValue();
        } else if (value instanceof Enum<?> constant) {
            return (double) bridge.enumCodes.codeOf(constant);
        } else if (value instanceof Character) {
            return value.toString();
        } else if (value instanceof ScriptValue own) {
            // What the other language stored is opaque here.
            return own.language() == bridge.language ? own : bridge.peerOf(own);
        }
        Inbound.checkNesting(depth);
        BoundClass bound = bridge.classes.nearest(value.getClass());
        if (bound != null) {
            return bound.isValue() ? struct(bound, value, depth) : bridge.peerOf(value);
        } else if (value instanceof Map<?, ?> map) {
            List<String> keys = map.keySet().stream().map(String::valueOf).collect(Collectors.toList());
            return new Struct(null, keys, items(map.values(), depth));
        } else if (value instanceof Collection<?> collection) {
            return items(collection, depth);
        }
        return value.getClass().isArray() ? items(JavaArrays.asList(value), depth) : bridge.peerOf(value);
    }

    private Struct struct(BoundClass type, Object value, int depth) {
        @Nullable Object[] fields = new Object[type.propertyNames.size()];
        int i = 0;
        for (BoundProperty property : type.properties.values()) {
            fields[i++] = convert(bridge.frame().callForValue(property.getter().overloads[0], value), depth + 1);
        }
        return new Struct(type, type.propertyNames, fields);
    }

    private @Nullable Object[] items(Collection<?> collection, int depth) {
        @Nullable Object[] items = new Object[collection.size()];
        int i = 0;
        for (Object item : collection) {
            items[i++] = convert(item, depth + 1);
        }
        return items;
    }
}
