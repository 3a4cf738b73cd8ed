package dev.copra.processor.read;

import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundType;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Checks that scripts can tell the members of a class apart. */
final class ScriptForms {
    private static final String STATIC = "static ";
    private static final String METHOD = "method";

    private record Claim(String meaning, Element member) {}

    private final TypeElement type;
    private final Map<String, Element> overloads = new HashMap<>();
    private final Map<String, Claim> names = new HashMap<>();

    ScriptForms(TypeElement type) {
        this.type = type;
    }

    /** Notes a superclass's method, whose own clashes its class has reported. */
    void inherit(BoundMember member, Element method) {
        names.putIfAbsent(member.scriptName(), new Claim(METHOD, method));
        overloads.putIfAbsent(form(member.scriptName(), member), method);
    }

    void addMethod(BoundMember member, Element method) throws Misuse {
        String name = (member.sort() == BoundMember.Sort.METHOD ? "" : STATIC) + member.scriptName();
        claim(name, METHOD, method);
        requireDistinct(name, member, method, "Give one a @ScriptName");
    }

    void addFactory(String name, BoundMember member, Element creator) throws Misuse {
        claim(STATIC + name, "factory", creator);
        requireDistinct(STATIC + name, member, creator, "Give one @Create(value = \"Other\", plain = false)");
    }

    void addField(Element field) throws Misuse {
        claim((Classes.has(field, Modifier.STATIC) ? STATIC : "") + field.getSimpleName(), "field", field);
    }

    void addEnum(Element nested) throws Misuse {
        claim(STATIC + nested.getSimpleName(), "enum", nested);
    }

    /** Returns whether instances have a member of a name. */
    boolean has(String name) {
        return names.containsKey(name);
    }

    /** Names a member for a message. */
    String describe(Element member) {
        if (member instanceof ExecutableElement method) {
            return Classes.owner(method).equals(type) ? Names.of(method) : Names.withOwner(method);
        }
        return (member.getKind() == ElementKind.ENUM ? "the enum " : "the field ") + member.getSimpleName();
    }

    private void claim(String name, String meaning, Element member) throws Misuse {
        Claim earlier = names.putIfAbsent(name, new Claim(meaning, member));
        if (earlier != null && !earlier.meaning().equals(meaning)) {
            throw new Misuse(
                    member,
                    Message.SCRIPT_NAME_CLASH,
                    describe(member),
                    describe(earlier.member()),
                    name.replace(STATIC, ""));
        }
    }

    private void requireDistinct(String name, BoundMember member, Element element, String mend) throws Misuse {
        Element twin = overloads.putIfAbsent(form(name, member), element);
        if (twin != null) {
            throw new Misuse(element, Message.SCRIPT_OVERLOADS, describe(element), describe(twin), mend);
        }
    }

    private static String form(String name, BoundMember member) {
        return member.parameters().stream()
                .map(parameter -> shape(parameter.type()))
                .collect(Collectors.joining(",", name + "(", member.varargs() ? "...)" : ")"));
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
