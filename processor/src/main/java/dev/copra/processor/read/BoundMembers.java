package dev.copra.processor.read;

import com.palantir.javapoet.TypeName;
import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundMember.Parameter;
import dev.copra.processor.model.BoundMember.Sort;
import dev.copra.processor.model.BoundType;
import dev.copra.processor.model.Doc;
import dev.copra.processor.model.ScriptedClass;
import dev.copra.processor.read.BoundTypes.Flow;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Reads single constructors, methods and fields as members of the class that is being bound. */
final class BoundMembers {
    private final Scope scope;
    private final Hierarchy hierarchy;
    private final Suppressions suppressions;

    BoundMembers(Scope scope, Hierarchy hierarchy, Suppressions suppressions) {
        this.scope = scope;
        this.hierarchy = hierarchy;
        this.suppressions = suppressions;
    }

    static Doc docOf(Element element, Scope scope) {
        return new Doc(
                Objects.requireNonNullElse(scope.elements.getDocComment(element), ""),
                new Suppressions(scope.elements).isDeprecated(element));
    }

    /** Reads a constructor or method for scripts to call. */
    BoundMember call(ExecutableElement member, List<String> factories) throws Unbindable {
        return read(member, factories, Flow.TO_SCRIPT, new BoundTypes(scope, member, suppressions));
    }

    /** Reads a constructor, or a method for scripts to override, as a subclass declares it. */
    ScriptedClass.Method declaration(ExecutableElement member, String scriptName) throws Unbindable {
        BoundTypes types = new BoundTypes(scope, member, suppressions, hierarchy.nestedNames());
        BoundMember read = read(member, List.of(), Flow.TO_JAVA, types);
        // The subclass extends the raw type, and declares no type variables.
        boolean isRaw = !scope.type.getTypeParameters().isEmpty();
        boolean isErased = isRaw || !member.getTypeParameters().isEmpty();
        ExecutableType signature = isRaw ? (ExecutableType) member.asType() : hierarchy.typeOf(member);
        Function<TypeMirror, TypeName> written = type -> types.written(isErased ? scope.types.erasure(type) : type);
        if (isErased) {
            suppressions.add("unchecked");
        }
        for (TypeMirror thrown : signature.getThrownTypes()) {
            if (!Access.isVisible(Classes.of(scope.types.erasure(thrown)), scope.type)) {
                throw new Unbindable("generated code cannot name " + Names.of(thrown), "Make that public");
            }
        }
        return new ScriptedClass.Method(
                new BoundMember(
                        read.sort(),
                        read.javaName(),
                        scriptName,
                        read.parameters(),
                        read.varargs(),
                        read.result(),
                        List.of(),
                        Doc.NONE),
                signature.getParameterTypes().stream().map(written).toList(),
                written.apply(signature.getReturnType()),
                signature.getThrownTypes().stream().map(written).toList(),
                member.getModifiers().stream()
                        .filter(modifier -> modifier == Modifier.PUBLIC || modifier == Modifier.PROTECTED)
                        .collect(Collectors.toUnmodifiableSet()),
                Classes.has(member, Modifier.ABSTRACT));
    }

    /** Reads a field, or a record's accessor, for scripts to read. */
    BoundMember reading(Element member, Sort sort) throws Unbindable {
        return access(member, sort, List.of(), typeOf(member, Flow.TO_SCRIPT));
    }

    BoundMember writing(VariableElement field) throws Unbindable {
        Parameter value = new Parameter(field.getSimpleName().toString(), typeOf(field, Flow.TO_JAVA));
        return access(field, Sort.FIELD_WRITE, List.of(value), BoundType.VOID);
    }

    private BoundMember access(Element member, Sort sort, List<Parameter> parameters, BoundType result) {
        suppressions.uses(member);
        String name = member.getSimpleName().toString();
        // A component has no comment of its own, and ecj fails when asked for one.
        Doc doc = sort == Sort.COMPONENT ? Doc.NONE : docOf(member, scope);
        return new BoundMember(sort, name, name, parameters, false, result, List.of(), doc);
    }

    private BoundType typeOf(Element member, Flow flow) throws Unbindable {
        TypeMirror type = member.getKind() == ElementKind.FIELD && !scope.type.equals(member.getEnclosingElement())
                ? scope.types.asMemberOf((DeclaredType) scope.type.asType(), member)
                : member.asType();
        return new BoundTypes(scope, member, suppressions).read(type, flow, member, member.asType());
    }

    private BoundMember read(ExecutableElement member, List<String> factories, Flow resultFlow, BoundTypes types)
            throws Unbindable {
        ExecutableType signature = hierarchy.typeOf(member);
        Sort sort = sortOf(member);
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < member.getParameters().size(); i++) {
            VariableElement declared = member.getParameters().get(i);
            BoundType type =
                    types.read(signature.getParameterTypes().get(i), Flow.TO_JAVA, declared, declared.asType());
            parameters.add(new Parameter(declared.getSimpleName().toString(), type));
        }
        if (sort == Sort.VALUE_METHOD) {
            List<String> taken = parameters.stream().map(Parameter::name).toList();
            TypeMirror value = scope.type.asType();
            parameters.add(0, new Parameter(Names.variableFor(value, taken), types.receiver(value)));
        }
        BoundType result = sort == Sort.CONSTRUCTOR
                ? BoundType.VOID
                : types.read(signature.getReturnType(), resultFlow, member, member.getReturnType());
        suppressions.uses(member);
        return new BoundMember(
                sort,
                member.getSimpleName().toString(),
                ScriptNames.of(member),
                List.copyOf(parameters),
                member.isVarArgs(),
                result,
                List.copyOf(factories),
                docOf(member, scope));
    }

    private Sort sortOf(ExecutableElement member) {
        if (member.getKind() == ElementKind.CONSTRUCTOR) {
            return Sort.CONSTRUCTOR;
        } else if (Classes.has(member, Modifier.STATIC)) {
            return Sort.FUNCTION;
        }
        return scope.type.getKind() == ElementKind.RECORD ? Sort.VALUE_METHOD : Sort.METHOD;
    }
}
