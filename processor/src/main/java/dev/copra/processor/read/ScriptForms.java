package dev.copra.processor.read;

import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundType;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;

/** Checks that scripts can tell the members of a class apart. */
final class ScriptForms {
    private final Map<String, Element> overloads = new HashMap<>();
    private final Map<String, Map.Entry<String, Element>> names = new HashMap<>();

    /** Notes one overload of a method or factory, and returns an earlier one that takes the same from a script. */
    Optional<Element> addOverload(String name, BoundMember member, Element element) {
        String form = member.parameters().stream()
                .map(parameter -> shape(parameter.type()))
                .collect(Collectors.joining(",", name + "(", member.varargs() ? "...)" : ")"));
        return Optional.ofNullable(overloads.putIfAbsent(form, element));
    }

    /** Notes what a name stands for, and returns an earlier member for which it stands for something else. */
    Optional<Element> addName(String name, String meaning, Element element) {
        return Optional.ofNullable(names.putIfAbsent(name, Map.entry(meaning, element)))
                .filter(earlier -> !earlier.getKey().equals(meaning))
                .map(Map.Entry::getValue);
    }

    boolean has(String name) {
        return names.containsKey(name);
    }

    /** Returns what a script can see of a type. */
    private static String shape(BoundType type) {
        return switch (type.kind()) {
            case NUMBER, ENUM -> "number";
            case STRING, CHARACTER -> "string";
            case OBJECT -> type.erased().toString();
            case VALUE -> new TreeSet<>(type.names()).toString();
            case LIST, SET, ARRAY -> "list of " + shape(type.first());
            case MAP -> "map of " + shape(type.first());
            case VOID, ANY, BOOLEAN, CALLBACK -> type.kind().name();
        };
    }
}
