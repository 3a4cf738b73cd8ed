package dev.copra.processor.read;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.copra.processor.model.Jspecify;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Converts the types of one signature. Unlike {@code TypeName.get}, it keeps nullness marks and can rename variables. */
final class TypeNames {
    private final Map<TypeParameterElement, String> variables = new HashMap<>();
    private final boolean keepsMarks;
    private final Set<String> shadowed;

    TypeNames() {
        this(true, Set.of());
    }

    private TypeNames(boolean keepsMarks, Set<String> shadowed) {
        this.keepsMarks = keepsMarks;
        this.shadowed = shadowed;
    }

    /** Declares type variables side by side. One that hid an earlier one in the source gets a number. */
    List<TypeVariableName> declare(List<TypeParameterElement> parameters) {
        for (TypeParameterElement parameter : parameters) {
            String name = parameter.getSimpleName().toString();
            for (int number = 2; variables.containsValue(name); number++) {
                name = parameter.getSimpleName().toString() + number;
            }
            variables.put(parameter, name);
        }
        return parameters.stream()
                .map(parameter -> TypeVariableName.get(name(parameter), convert(parameter.getBounds())))
                .toList();
    }

    /** Returns a type without its nullness marks, which class files may not show. */
    static TypeName unmarked(TypeMirror type) {
        return unmarked(type, Set.of());
    }

    /** Returns the same for a place where some simple names mean other classes. */
    static TypeName unmarked(TypeMirror type, Set<String> shadowed) {
        return new TypeNames(false, shadowed).of(type);
    }

    TypeName of(TypeMirror type) {
        TypeName bare = switch (type.getKind()) {
            case ERROR -> throw new Unresolved();
            case ARRAY -> ArrayTypeName.of(of(((ArrayType) type).getComponentType()));
            case DECLARED -> declared((DeclaredType) type);
            case TYPEVAR -> TypeVariableName.get(name((TypeParameterElement) ((TypeVariable) type).asElement()));
            case WILDCARD -> wildcard((WildcardType) type);
            default -> TypeName.get(type);
        };
        List<AnnotationSpec> marks = keepsMarks ? nullnessMarks(type) : List.of();
        return marks.isEmpty() ? bare : bare.annotated(marks);
    }

    static List<AnnotationSpec> nullnessMarks(AnnotatedConstruct annotated) {
        return annotated.getAnnotationMirrors().stream()
                .map(mirror -> (TypeElement) mirror.getAnnotationType().asElement())
                .filter(type -> type.getQualifiedName().toString().startsWith(Jspecify.PACKAGE + "."))
                .map(type -> AnnotationSpec.builder(ClassName.get(type)).build())
                .toList();
    }

    private String name(TypeParameterElement parameter) {
        return variables.getOrDefault(parameter, parameter.getSimpleName().toString());
    }

    private TypeName declared(DeclaredType type) {
        ClassName raw = ClassName.get(Classes.of(type));
        if (shadowed.contains(raw.topLevelClassName().simpleName())) {
            // JavaPoet's alwaysQualify misses the classes of the file's own package.
            raw = ClassName.get("", raw.canonicalName());
        }
        TypeName[] arguments = convert(type.getTypeArguments());
        if (TypeParts.isInner(type) && of(type.getEnclosingType()) instanceof ParameterizedTypeName outer) {
            return outer.nestedClass(raw.simpleName(), List.of(arguments));
        }
        return arguments.length == 0 ? raw : ParameterizedTypeName.get(raw, arguments);
    }

    private TypeName wildcard(WildcardType type) {
        TypeMirror lower = type.getSuperBound();
        if (lower != null) {
            return WildcardTypeName.supertypeOf(of(lower));
        }
        TypeMirror upper = type.getExtendsBound();
        return WildcardTypeName.subtypeOf(upper == null ? ClassName.OBJECT : of(upper));
    }

    private TypeName[] convert(List<? extends TypeMirror> types) {
        return types.stream().map(this::of).toArray(TypeName[]::new);
    }
}
