package dev.copra.processor.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** The methods of a class and of all its supertypes, with their signatures as that class sees them. */
final class Hierarchy {
    private final Scope scope;
    private final DeclaredType type;
    private final Map<String, List<ExecutableElement>> byName = new LinkedHashMap<>();
    private final Set<String> nestedNames = new HashSet<>();

    Hierarchy(TypeElement type, Scope scope) {
        this.scope = scope;
        this.type = (DeclaredType) type.asType();
        for (TypeElement owner : upwards(type)) {
            ElementFilter.typesIn(owner.getEnclosedElements())
                    .forEach(nested -> nestedNames.add(nested.getSimpleName().toString()));
            for (ExecutableElement method : Classes.methods(owner)) {
                if (!Classes.has(method, Modifier.PRIVATE)) {
                    byName.computeIfAbsent(method.getSimpleName().toString(), name -> new ArrayList<>())
                            .add(method);
                }
            }
        }
    }

    /** Returns a class, its superclasses and then its interfaces, each before those that it extends. */
    static List<TypeElement> upwards(TypeElement type) {
        List<TypeElement> classes = Classes.lineage(type);
        Collections.reverse(classes);
        Set<TypeElement> all = new LinkedHashSet<>(classes);
        classes.forEach(each -> addInterfaces(each, all));
        return List.copyOf(all);
    }

    /** Returns whether {@code Object} has a method, which every language has its own form of. */
    static boolean isObjects(ExecutableElement method) {
        String name = method.getSimpleName().toString();
        return (name.equals("equals") || name.equals("hashCode") || name.equals("toString") || name.equals("finalize"))
                && Set.of("equals(java.lang.Object)", "hashCode()", "toString()", "finalize()")
                        .contains(Names.signature(method));
    }

    /** Returns the simple names that mean member classes inside a subclass. */
    Set<String> nestedNames() {
        return Collections.unmodifiableSet(nestedNames);
    }

    boolean has(String methodName) {
        return byName.containsKey(methodName);
    }

    ExecutableType typeOf(ExecutableElement method) {
        TypeElement owner = Classes.owner(method);
        return (ExecutableType)
                (owner.getTypeParameters().isEmpty() ? method.asType() : scope.types.asMemberOf(type, method));
    }

    /** Returns the declarations of a method, from the one that runs up to the one that introduced it. */
    List<ExecutableElement> declarations(ExecutableElement method) {
        List<ExecutableElement> namesakes =
                byName.getOrDefault(method.getSimpleName().toString(), List.of());
        if (namesakes.size() < 2) {
            return List.of(method);
        }
        List<String> parameters = erasedParameters(method);
        return namesakes.stream()
                .filter(other -> other.getParameters().size() == parameters.size()
                        && erasedParameters(other).equals(parameters))
                .toList();
    }

    /** Returns the declaration that runs when a method is called. */
    ExecutableElement effective(ExecutableElement method) {
        return declarations(method).get(0);
    }

    /** Returns what a subclass must implement. */
    List<ExecutableElement> abstractMethods() {
        return byName.values().stream()
                .flatMap(List::stream)
                .filter(method -> Classes.has(method, Modifier.ABSTRACT)
                        && !isObjects(method)
                        && effective(method).equals(method))
                .toList();
    }

    private List<String> erasedParameters(ExecutableElement method) {
        return typeOf(method).getParameterTypes().stream().map(Names::erased).toList();
    }

    private static void addInterfaces(TypeElement type, Set<TypeElement> all) {
        for (TypeMirror each : type.getInterfaces()) {
            TypeElement above = Classes.of(each);
            all.remove(above); // To move it behind the one that extends it.
            all.add(above);
            addInterfaces(above, all);
        }
    }
}
