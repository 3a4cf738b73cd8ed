package dev.copra.processor.read;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Spells classes, types and members the same way under every compiler. */
final class Names {
    private static final Pattern ANNOTATION_OR_PACKAGE =
            Pattern.compile("@[\\w.]+ |\\b(\\p{Ll}\\w*\\.)+(?=[\\p{Lu}@])");

    private Names() {}

    /** For a message: {@code Shop.Panel}. */
    static String of(TypeElement type) {
        return String.join(".", ClassName.get(type).simpleNames());
    }

    /** For a message: {@code List<String>}. */
    static String of(TypeMirror type) {
        return ANNOTATION_OR_PACKAGE.matcher(qualified(type)).replaceAll("");
    }

    /** For a message: {@code fly(float, Director)}, or {@code Ship(float)} for a constructor. */
    static String of(ExecutableElement member) {
        boolean constructor = member.getKind() == ElementKind.CONSTRUCTOR;
        return (constructor ? Classes.owner(member) : member).getSimpleName() + parameters(member);
    }

    /** For a message: {@code Ship.fly(float)}. */
    static String withOwner(ExecutableElement method) {
        return of(Classes.owner(method)) + "." + of(method);
    }

    static String parameters(ExecutableElement member) {
        return member.getParameters().stream()
                .map(parameter -> of(parameter.asType()))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    static String qualified(TypeMirror type) {
        return TypeNames.unmarked(type).toString();
    }

    /** Returns what identifies a method: {@code fly(float,dev.copra.app.Director)}. */
    static String signature(ExecutableElement method) {
        return method.getSimpleName() + erasedParameters(method);
    }

    static String erasedParameters(ExecutableElement member) {
        return member.getParameters().stream()
                .map(parameter -> erased(parameter.asType()))
                .collect(Collectors.joining(",", "(", ")"));
    }

    static String erased(TypeMirror type) {
        if (type.getKind().isPrimitive()) {
            return type.getKind().name().toLowerCase(Locale.ROOT);
        }
        return switch (type.getKind()) {
            case ARRAY -> erased(((ArrayType) type).getComponentType()) + "[]";
            case TYPEVAR ->
                TypeParts.bounds((TypeVariable) type).stream()
                        .findFirst()
                        .map(Names::erased)
                        .orElse(Object.class.getName());
            // An unresolved type has a name too, which is enough to tell methods apart.
            default ->
                ((TypeElement) ((DeclaredType) type).asElement())
                        .getQualifiedName()
                        .toString();
        };
    }

    static String capitalised(String word) {
        int first = word.offsetByCodePoints(0, 1);
        return word.substring(0, first).toUpperCase(Locale.ROOT) + word.substring(first);
    }

    /** Returns {@code speed} for {@code Speed}, and leaves {@code URL} as it is. */
    static String decapitalised(String word) {
        int first = word.offsetByCodePoints(0, 1);
        boolean isAcronym = first < word.length() && Character.isUpperCase(word.codePointAt(first));
        return isAcronym ? word : word.substring(0, first).toLowerCase(Locale.ROOT) + word.substring(first);
    }

    /** Returns a name for a variable of a type, such as {@code node}, that is not taken. */
    static String variableFor(TypeMirror type, List<String> taken) {
        String simple = type.getKind() == TypeKind.DECLARED
                ? Classes.of(type).getSimpleName().toString()
                : "value";
        String name = decapitalised(simple);
        String base = SourceVersion.isName(name) && !name.equals(simple) ? name : "value";
        name = base;
        for (int number = 2; taken.contains(name); number++) {
            name = base + number;
        }
        return name;
    }
}
