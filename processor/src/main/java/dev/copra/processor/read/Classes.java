package dev.copra.processor.read;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Questions about classes. They go by name, since compilers hold an unresolved type to be a subtype of anything. */
final class Classes {
    private Classes() {}

    /** Returns the class's superclasses from the topmost down, and then the class itself. */
    static List<TypeElement> lineage(TypeElement type) {
        List<TypeElement> lineage = new ArrayList<>(List.of(type));
        for (TypeMirror above = type.getSuperclass(); above.getKind() != TypeKind.NONE; ) {
            TypeElement superclass = of(above);
            if (lineage.contains(superclass)) {
                throw new Unresolved(); // The compiler reports the cycle.
            }
            lineage.add(0, superclass);
            above = superclass.getSuperclass();
        }
        return lineage;
    }

    /** Returns the class's superclasses from the topmost down. */
    static List<TypeElement> superclasses(TypeElement type) {
        List<TypeElement> lineage = lineage(type);
        return lineage.subList(0, lineage.size() - 1);
    }

    /** Returns the class and the classes around it, from the inside out. */
    static List<TypeElement> outwards(TypeElement type) {
        List<TypeElement> nest = new ArrayList<>();
        for (Element at = type; at instanceof TypeElement around; at = at.getEnclosingElement()) {
            nest.add(around);
        }
        return nest;
    }

    static TypeElement of(TypeMirror type) {
        if (type.getKind() != TypeKind.DECLARED) {
            throw new Unresolved();
        }
        return (TypeElement) ((DeclaredType) type).asElement();
    }

    static TypeElement owner(ExecutableElement member) {
        return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
    }

    static boolean is(TypeElement type, ClassName name) {
        return type.getQualifiedName().contentEquals(name.canonicalName());
    }

    static boolean extendsClass(TypeElement type, ClassName name) {
        return lineage(type).stream().anyMatch(each -> is(each, name));
    }

    static boolean implementsInterface(TypeElement type, ClassName name) {
        return lineage(type).stream()
                .flatMap(each -> each.getInterfaces().stream())
                .filter(each -> each.getKind() == TypeKind.DECLARED)
                .map(Classes::of)
                .anyMatch(each -> is(each, name) || implementsInterface(each, name));
    }

    static boolean samePackage(TypeElement one, TypeElement other) {
        return ClassName.get(one).packageName().equals(ClassName.get(other).packageName());
    }

    static boolean has(Element element, Modifier modifier) {
        return element.getModifiers().contains(modifier);
    }

    static List<ExecutableElement> methods(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements());
    }

    static List<ExecutableElement> constructors(TypeElement type) {
        return ElementFilter.constructorsIn(type.getEnclosedElements());
    }

    /** Returns the constructor without parameters, unless it is private. */
    static Optional<ExecutableElement> blankConstructor(TypeElement type) {
        return constructors(type).stream()
                .filter(constructor -> constructor.getParameters().isEmpty() && !has(constructor, Modifier.PRIVATE))
                .findFirst();
    }

    static Optional<TypeMirror> firstCheckedException(ExecutableElement member) {
        return member.getThrownTypes().stream()
                .filter(Classes::isChecked)
                .findFirst()
                .map(TypeMirror.class::cast);
    }

    private static boolean isChecked(TypeMirror thrown) {
        if (thrown.getKind() == TypeKind.TYPEVAR) {
            return isChecked(TypeParts.bounds((TypeVariable) thrown).get(0));
        }
        TypeElement type = of(thrown);
        return !extendsClass(type, ClassName.get(RuntimeException.class))
                && !extendsClass(type, ClassName.get(Error.class));
    }

    /** Says what kind of type it is, for a message. */
    static String kind(TypeElement type) {
        return switch (type.getKind()) {
            case INTERFACE -> "an interface";
            case ANNOTATION_TYPE -> "an annotation";
            case ENUM -> "an enum";
            case RECORD -> "a record";
            default -> "a class";
        };
    }

    static boolean isJdk(TypeElement type) {
        return type.getQualifiedName().toString().startsWith("java.");
    }

    /** Returns every supertype of a type, with its type arguments, the nearest first. */
    static List<DeclaredType> supertypes(DeclaredType type, Types types) {
        List<DeclaredType> all = new ArrayList<>(List.of(type));
        for (int i = 0; i < all.size(); i++) {
            types.directSupertypes(all.get(i)).forEach(above -> all.add((DeclaredType) above));
        }
        return all.subList(1, all.size());
    }
}
