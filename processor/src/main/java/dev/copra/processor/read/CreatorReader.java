package dev.copra.processor.read;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.copra.processor.model.Creator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Carries the signature of one constructor or {@code init…} method over to its factory methods. */
final class CreatorReader {
    private final Scope scope;
    private final ExecutableElement member;
    private final Suppressions suppressions;
    private final TypeNames typeNames = new TypeNames();

    CreatorReader(Scope scope, ExecutableElement member) {
        this.scope = scope;
        this.member = member;
        this.suppressions = scope.suppressions();
    }

    /** Returns what carries over from the class: its deprecation, and the nearest nullness mark around it. */
    static List<AnnotationSpec> classAnnotations(Scope scope) {
        List<AnnotationSpec> annotations = new ArrayList<>();
        deprecation(scope, scope.type).ifPresent(annotations::add);
        Classes.outwards(scope.type).stream()
                .map(TypeNames::nullnessMarks)
                .filter(marks -> !marks.isEmpty())
                .findFirst()
                .ifPresent(annotations::addAll);
        return List.copyOf(annotations);
    }

    /** Returns every type of the member that its factory methods name. */
    static List<TypeMirror> types(ExecutableElement member) {
        List<TypeMirror> types = new ArrayList<>(TypeParts.signature(member));
        types.addAll(exceptions(member));
        return types;
    }

    Creator read() {
        List<TypeParameterElement> typeParameters = new ArrayList<>(scope.type.getTypeParameters());
        typeParameters.addAll(member.getTypeParameters());
        List<TypeVariableName> typeVariables = typeNames.declare(typeParameters);

        suppressions.uses(member);
        constructorBefore(member).ifPresent(suppressions::uses);
        TypeParts.bounds(scope.type).forEach(suppressions::declares);
        types(member).forEach(suppressions::declares);
        List<AnnotationSpec> annotations = annotations();

        return new Creator(
                member.getKind() == ElementKind.CONSTRUCTOR
                        ? null
                        : new Creator.Init(
                                member.getSimpleName().toString(),
                                member.getReturnType().getKind() == TypeKind.BOOLEAN),
                typeVariables,
                typeNames.of(scope.type.asType()),
                member.getParameters().stream().map(this::parameter).toList(),
                member.isVarArgs(),
                exceptions(member).stream()
                        .map(typeNames::of)
                        .map(TypeName::withoutAnnotations)
                        .distinct()
                        .toList(),
                annotations,
                suppressions.toSet(),
                Objects.requireNonNullElse(scope.elements.getDocComment(member), ""));
    }

    private ParameterSpec parameter(VariableElement parameter) {
        return ParameterSpec.builder(
                        typeNames.of(parameter.asType()),
                        parameter.getSimpleName().toString())
                .build();
    }

    private List<AnnotationSpec> annotations() {
        List<AnnotationSpec> annotations = new ArrayList<>(TypeNames.nullnessMarks(member));
        deprecation(scope, member).ifPresent(annotations::add);
        List<? extends VariableElement> parameters = member.getParameters();
        if (member.isVarArgs()
                && !TypeParts.isReifiable(parameters.get(parameters.size() - 1).asType())) {
            if (Mark.isOn(member, SafeVarargs.class)) {
                annotations.add(AnnotationSpec.builder(SafeVarargs.class).build());
                suppressions.add("varargs");
            } else {
                suppressions.add("unchecked");
            }
        }
        return List.copyOf(annotations);
    }

    private static Optional<AnnotationSpec> deprecation(Scope scope, Element element) {
        if (!scope.suppressions().isDeprecated(element)) {
            return Optional.empty();
        }
        AnnotationSpec.Builder deprecated = AnnotationSpec.builder(Deprecated.class);
        Mark.on(element, Deprecated.class)
                .filter(mark -> mark.written("since") != null)
                .ifPresent(mark -> deprecated.addMember("since", "$S", mark.get("since", String.class)));
        if (Suppressions.isForRemoval(element)) {
            deprecated.addMember("forRemoval", "true");
        }
        return Optional.of(deprecated.build());
    }

    private static List<TypeMirror> exceptions(ExecutableElement member) {
        List<TypeMirror> exceptions = new ArrayList<>();
        constructorBefore(member).ifPresent(constructor -> {
            for (TypeMirror thrown : constructor.getThrownTypes()) {
                // The factory does not declare the type variables of a constructor that it only calls on the way.
                boolean isOwnVariable = thrown.getKind() == TypeKind.TYPEVAR
                        && constructor.getTypeParameters().contains(((TypeVariable) thrown).asElement());
                exceptions.add(
                        isOwnVariable ? TypeParts.bounds((TypeVariable) thrown).get(0) : thrown);
            }
        });
        exceptions.addAll(member.getThrownTypes());
        return exceptions;
    }

    private static Optional<ExecutableElement> constructorBefore(ExecutableElement member) {
        TypeElement owner = Classes.owner(member);
        return member.getKind() == ElementKind.CONSTRUCTOR ? Optional.empty() : Classes.blankConstructor(owner);
    }
}
