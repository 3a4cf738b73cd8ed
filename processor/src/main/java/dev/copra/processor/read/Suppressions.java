package dev.copra.processor.read;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Collects the lint warnings that generated code would raise by naming the user's classes and members. */
final class Suppressions {
    private final Elements elements;
    private final Set<String> warnings = new TreeSet<>();

    Suppressions(Elements elements) {
        this.elements = elements;
    }

    void add(String... keys) {
        warnings.addAll(List.of(keys));
    }

    /** Notes a member or class that is used by name. */
    void uses(Element element) {
        for (Element at = element; at != null && at.getKind() != ElementKind.PACKAGE; at = at.getEnclosingElement()) {
            if (isDeprecated(at)) {
                add(isForRemoval(at) ? "removal" : "deprecation");
            }
        }
    }

    /** Notes a type that is written out in a signature. */
    void declares(TypeMirror type) {
        for (DeclaredType part : TypeParts.named(type)) {
            uses(part.asElement());
            if (TypeParts.isRaw(part)) {
                add("rawtypes");
            }
        }
    }

    /** Notes a class literal. */
    void usesLiteral(TypeElement type) {
        uses(type);
        // Such a class may share another's source file, and no API of Java 17 tells.
        if (Classes.outwards(type).stream()
                .anyMatch(each ->
                        each.getNestingKind() == NestingKind.TOP_LEVEL && !Classes.has(each, Modifier.PUBLIC))) {
            add("auxiliaryclass");
        }
    }

    /** Notes a public signature, which in a module may name what the module does not export. */
    void publishes(TypeElement subject) {
        var module = elements.getModuleOf(subject);
        if (module != null && !module.isUnnamed()) {
            add("exports");
        }
    }

    boolean isDeprecated(Element element) {
        return elements.isDeprecated(element) || Mark.isOn(element, Deprecated.class);
    }

    static boolean isForRemoval(Element element) {
        return Mark.on(element, Deprecated.class)
                .filter(mark -> mark.written("forRemoval") != null && mark.get("forRemoval", Boolean.class))
                .isPresent();
    }

    Set<String> toSet() {
        return Collections.unmodifiableSet(new TreeSet<>(warnings));
    }
}
