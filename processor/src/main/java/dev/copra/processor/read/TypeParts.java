package dev.copra.processor.read;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Takes types apart. */
final class TypeParts {
    private TypeParts() {}

    /**
     * Returns every class type that is named when a type is written out.
     *
     * @throws Unresolved if one of them does not exist yet
     */
    static List<DeclaredType> named(TypeMirror type) {
        List<DeclaredType> named = new ArrayList<>();
        collect(type, named);
        return named;
    }

    private static void collect(@Nullable TypeMirror type, List<DeclaredType> named) {
        if (type == null) {
            return;
        }
        switch (type.getKind()) {
            case ERROR -> throw new Unresolved();
            case ARRAY -> collect(((ArrayType) type).getComponentType(), named);
            case WILDCARD -> {
                collect(((WildcardType) type).getExtendsBound(), named);
                collect(((WildcardType) type).getSuperBound(), named);
            }
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                named.add(declared);
                declared.getTypeArguments().forEach(argument -> collect(argument, named));
                if (isInner(declared)) {
                    collect(declared.getEnclosingType(), named);
                }
            }
            default -> {}
        }
    }

    /** Returns the types that a member's declaration has: bounds, parameters and exceptions. */
    static List<TypeMirror> signature(ExecutableElement member) {
        List<TypeMirror> types = new ArrayList<>(bounds(member));
        member.getParameters().forEach(parameter -> types.add(parameter.asType()));
        types.addAll(member.getThrownTypes());
        return types;
    }

    static List<TypeMirror> bounds(Parameterizable generic) {
        List<TypeMirror> bounds = new ArrayList<>();
        generic.getTypeParameters().forEach(parameter -> bounds.addAll(parameter.getBounds()));
        return bounds;
    }

    static List<? extends TypeMirror> bounds(TypeVariable variable) {
        return ((TypeParameterElement) variable.asElement()).getBounds();
    }

    /** Returns whether the type is a non-static member of another, whose type arguments are then part of it. */
    static boolean isInner(DeclaredType type) {
        return type.getEnclosingType().getKind() == TypeKind.DECLARED
                && !Classes.has(type.asElement(), Modifier.STATIC)
                && type.asElement().getKind() == ElementKind.CLASS;
    }

    static boolean isRaw(DeclaredType type) {
        return type.getTypeArguments().isEmpty()
                && !Classes.of(type).getTypeParameters().isEmpty();
    }

    /** Returns whether erasure loses nothing of the type. */
    static boolean isReifiable(TypeMirror type) {
        return switch (type.getKind()) {
            case TYPEVAR -> false;
            case ARRAY -> isReifiable(((ArrayType) type).getComponentType());
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                yield declared.getTypeArguments().stream().allMatch(TypeParts::isUnboundedWildcard)
                        && (!isInner(declared) || isReifiable(declared.getEnclosingType()));
            }
            default -> true;
        };
    }

    private static boolean isUnboundedWildcard(TypeMirror type) {
        return type.getKind() == TypeKind.WILDCARD
                && ((WildcardType) type).getExtendsBound() == null
                && ((WildcardType) type).getSuperBound() == null;
    }

    /** Returns whether writing a type out would name a type variable. */
    static boolean hasVariable(@Nullable TypeMirror type) {
        if (type == null) {
            return false;
        }
        return switch (type.getKind()) {
            case TYPEVAR -> true;
            case ARRAY -> hasVariable(((ArrayType) type).getComponentType());
            case WILDCARD ->
                hasVariable(((WildcardType) type).getExtendsBound())
                        || hasVariable(((WildcardType) type).getSuperBound());
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                yield declared.getTypeArguments().stream().anyMatch(TypeParts::hasVariable)
                        || (isInner(declared) && hasVariable(declared.getEnclosingType()));
            }
            default -> false;
        };
    }
}
