package dev.copra.script.internal;

import dev.copra.script.ScriptLanguage;
import dev.copra.spi.ScriptType;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The messages for calls that do not fit, in words that suit both languages. */
final class Forms {
    private static final int MAX_SHOWN = 40;

    private Forms() {}

    static String noFit(BoundMethod method, Frame given, boolean mayLackColon, Bridge bridge) {
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < given.count(); i++) {
            arguments.add(describe(given.neutralAt(i), bridge));
        }
        return method + " cannot take " + arguments + ". It takes:"
                + method.overloads().stream()
                        .map(overload -> "\n    " + form(overload, bridge))
                        .distinct()
                        .collect(Collectors.joining())
                + (mayLackColon ? "\nIf it was called with a dot, use a colon: object:" + method.name + "(...)" : "");
    }

    static String wrongReceiver(BoundMethod method, @Nullable Peer self, Bridge bridge) {
        return method + " must be called on a " + method.owner
                + (self == null ? "" : ", not on a " + describe(self, bridge))
                + (bridge.language == ScriptLanguage.LUA
                        ? ". Call it with a colon: object:" + method.name + "(...)"
                        : "");
    }

    static String wrongResult(String function, ScriptType type, @Nullable Object value, Bridge bridge) {
        return function + " returned " + describe(value, bridge) + " where " + name(type, bridge) + " is needed";
    }

    private static String form(Overload overload, Bridge bridge) {
        StringJoiner form = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < overload.parameters.length; i++) {
            String name = overload.parameterNames.get(i) + (i < overload.fixedCount() ? "" : "...");
            form.add(name + ": " + name(overload.typeAt(i), bridge));
        }
        return form.toString();
    }

    private static String name(ScriptType type, Bridge bridge) {
        String name = switch (type.kind()) {
            case NOTHING -> "nothing";
            case ANY -> "anything";
            case BOOLEAN -> "boolean";
            case NUMBER -> "number";
            case CHARACTER -> "character";
            case STRING -> "string";
            case CALLBACK -> "function";
            case ENUM -> type.javaType().getSimpleName() + " constant";
            case OBJECT -> {
                BoundClass bound = bridge.classes.nearest(type.javaType());
                yield bound != null && bound.javaType == type.javaType()
                        ? bound.toString()
                        : type.javaType().getSimpleName();
            }
            case VALUE -> "{" + String.join(", ", bridge.inbound.valueClass(type).propertyNames) + "}";
            case LIST, SET, ARRAY -> "list of " + name(type.parts().get(0), bridge);
            case MAP -> "map of " + name(type.parts().get(0), bridge);
        };
        return type.isNullable() && type.kind() != ScriptType.Kind.ANY ? name + " or " + nothing(bridge) : name;
    }

    private static String describe(@Nullable Object value, Bridge bridge) {
        if (value == null) {
            return nothing(bridge);
        } else if (value instanceof Peer peer) {
            return peer.type == null ? "Java object" : peer.type.toString();
        } else if (value instanceof ScriptTable table) {
            return table.length() > 0 ? "list" : "{" + shortened(String.join(", ", table.keys())) + "}";
        } else if (value instanceof ScriptValue) {
            return value instanceof ScriptFunction ? "function" : "script value";
        } else if (value instanceof String text) {
            return '"' + shortened(text) + '"';
        }
        return value.toString().replaceFirst("\\.0$", "");
    }

    private static String shortened(String text) {
        return text.length() <= MAX_SHOWN ? text : text.substring(0, MAX_SHOWN) + "...";
    }

    private static String nothing(Bridge bridge) {
        return bridge.language == ScriptLanguage.LUA ? "nil" : "null";
    }
}
