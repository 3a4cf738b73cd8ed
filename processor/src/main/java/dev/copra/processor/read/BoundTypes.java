package dev.copra.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.copra.processor.model.BoundType;
import dev.copra.processor.model.BoundType.Kind;
import dev.copra.processor.model.BoundType.Nullness;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Works out how the types of one member cross between Java and scripts. */
final class BoundTypes {
    private static final String OTHER_TYPE = "Use another type";
    private static final Map<String, Kind> KINDS = Map.ofEntries(
            Map.entry("java.lang.Object", Kind.ANY),
            Map.entry("java.lang.String", Kind.STRING),
            Map.entry("java.lang.Boolean", Kind.BOOLEAN),
            Map.entry("java.lang.Character", Kind.CHARACTER),
            Map.entry("java.lang.Byte", Kind.NUMBER),
            Map.entry("java.lang.Short", Kind.NUMBER),
            Map.entry("java.lang.Integer", Kind.NUMBER),
            Map.entry("java.lang.Long", Kind.NUMBER),
            Map.entry("java.lang.Float", Kind.NUMBER),
            Map.entry("java.lang.Double", Kind.NUMBER),
            Map.entry("java.lang.Iterable", Kind.LIST),
            Map.entry("java.util.Collection", Kind.LIST),
            Map.entry("java.util.List", Kind.LIST),
            Map.entry("java.util.Set", Kind.SET),
            Map.entry("java.util.Map", Kind.MAP));

    /** Which way a value goes. */
    enum Flow {
        TO_JAVA,
        TO_SCRIPT
    }

    private final Scope scope;
    private final Suppressions suppressions;
    private final Nullability nullability;
    private final Set<String> shadowed;
    private final Set<TypeElement> openCallbacks = new HashSet<>();

    BoundTypes(Scope scope, Element member, Suppressions suppressions) {
        this(scope, member, suppressions, Set.of());
    }

    /** For code in which the {@code shadowed} simple names mean inherited classes. */
    BoundTypes(Scope scope, Element member, Suppressions suppressions, Set<String> shadowed) {
        this.shadowed = shadowed;
        this.scope = scope;
        this.suppressions = suppressions;
        this.nullability = new Nullability(member);
    }

    /** Reads the type of a parameter, field or result, whose {@code declarations} may bear its nullness mark. */
    BoundType read(TypeMirror type, Flow flow, AnnotatedConstruct... declarations) throws Unbindable {
        boolean isMarked =
                !type.getKind().isPrimitive() && Stream.of(declarations).anyMatch(Nullability::isNullable);
        return read(type, flow, isMarked ? Nullness.MARKED : nullability.of(type));
    }

    /** Reads the type of the value that a record's method is called on. */
    BoundType receiver(TypeMirror type) throws Unbindable {
        return read(type, Flow.TO_JAVA, Nullness.NEVER);
    }

    /** Returns a type as generated code writes it: erased if it names a type variable. */
    TypeName written(TypeMirror type) {
        if (TypeParts.hasVariable(type)) {
            suppressions.add("unchecked");
            return written(scope.types.erasure(type));
        }
        suppressions.declares(type);
        return TypeNames.unmarked(type, shadowed);
    }

    private BoundType read(TypeMirror type, Flow flow, Nullness nullness) throws Unbindable {
        return switch (type.getKind()) {
            case VOID -> BoundType.VOID;
            case BOOLEAN -> plain(Kind.BOOLEAN, type, nullness);
            case CHAR -> plain(Kind.CHARACTER, type, nullness);
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> plain(Kind.NUMBER, type, nullness);
            case ARRAY -> holding(Kind.ARRAY, type, nullness, read(((ArrayType) type).getComponentType(), flow));
            case TYPEVAR -> variable((TypeVariable) type, flow, nullness);
            case WILDCARD -> read(bound(type), flow);
            case DECLARED -> declared((DeclaredType) type, flow, nullness);
            default -> throw new Unresolved();
        };
    }

    private BoundType variable(TypeVariable variable, Flow flow, Nullness nullness) throws Unbindable {
        List<? extends TypeMirror> bounds = TypeParts.bounds(variable);
        if (bounds.size() > 1) {
            throw new Unbindable(Names.of(variable) + " has several bounds", "Give it one");
        }
        boolean isMarked = bounds.stream().anyMatch(Nullability::isNullable);
        return read(scope.types.erasure(variable), flow, isMarked ? Nullness.MARKED : nullness);
    }

    private BoundType declared(DeclaredType type, Flow flow, Nullness nullness) throws Unbindable {
        TypeElement element = Classes.of(type);
        requireVisible(type);
        Kind known = KINDS.get(element.getQualifiedName().toString());
        if (known == Kind.LIST || known == Kind.SET) {
            return holding(known, type, nullness, read(argument(type, 0), flow));
        } else if (known == Kind.MAP) {
            return map(type, flow, nullness);
        } else if (known != null) {
            return plain(known, type, nullness);
        } else if (element.getKind() == ElementKind.ENUM) {
            return enumeration(element, nullness);
        }
        String scriptName = ScriptNames.nearest(element).map(ScriptNames::full).orElse("");
        Optional<ExecutableElement> function = FunctionalInterfaces.methodOf(element, scope);
        if (function.isPresent() && flow == Flow.TO_JAVA && !openCallbacks.contains(element)) {
            return callback(type, function.get(), nullness, scriptName);
        } else if (element.getKind() == ElementKind.RECORD && !scriptName.isEmpty()) {
            return named(Kind.VALUE, type, nullness, scriptName, names(element.getRecordComponents()));
        } else if (function.isPresent() || !scriptName.isEmpty()) {
            return named(Kind.OBJECT, type, nullness, scriptName, List.of());
        }
        return otherContainer(type, flow, nullness);
    }

    /** Scripts can be given any collection or map, though they can only make the plain ones. */
    private BoundType otherContainer(DeclaredType type, Flow flow, Nullness nullness) throws Unbindable {
        for (DeclaredType above : Classes.supertypes(type, scope.types)) {
            Kind kind = KINDS.get(Classes.of(above).getQualifiedName().toString());
            if (kind == Kind.MAP || Classes.is(Classes.of(above), ClassName.get(Collection.class))) {
                if (flow == Flow.TO_SCRIPT) {
                    return read(above, flow, nullness);
                }
                throw new Unbindable("they cannot make " + Names.of(type), "Take a List, a Set or a Map");
            }
        }
        TypeElement element = Classes.of(type);
        throw new Unbindable(
                Names.of(element) + " is not scriptable",
                Classes.isJdk(element) ? OTHER_TYPE : "Annotate " + Names.of(element) + " with @Scriptable");
    }

    private BoundType map(DeclaredType type, Flow flow, Nullness nullness) throws Unbindable {
        if (!Names.erased(bound(argument(type, 0))).equals(String.class.getName())) {
            throw new Unbindable("the keys of " + Names.of(type) + " are not strings", OTHER_TYPE);
        }
        return holding(Kind.MAP, type, nullness, read(argument(type, 1), flow));
    }

    BoundType enumeration(TypeElement type, Nullness nullness) {
        List<? extends Element> constants = type.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .toList();
        String scriptName = type.getEnclosingElement() instanceof TypeElement outer && ScriptNames.isScriptable(outer)
                ? ScriptNames.full(outer) + "." + type.getSimpleName()
                : "";
        // Compilers differ on the order of what they read from class files.
        return named(
                Kind.ENUM,
                type.asType(),
                nullness,
                scriptName,
                names(constants).stream().sorted().toList());
    }

    private BoundType callback(DeclaredType type, ExecutableElement method, Nullness nullness, String scriptName)
            throws Unbindable {
        TypeElement element = Classes.of(type);
        TypeMirror[] arguments =
                type.getTypeArguments().stream().map(this::bound).toArray(TypeMirror[]::new);
        ExecutableType function =
                (ExecutableType) scope.types.asMemberOf(scope.types.getDeclaredType(element, arguments), method);
        openCallbacks.add(element);
        List<BoundType> parts = new ArrayList<>();
        parts.add(read(function.getReturnType(), Flow.TO_JAVA, method.getReturnType()));
        List<String> names = new ArrayList<>();
        for (TypeMirror parameter : function.getParameterTypes()) {
            parts.add(read(parameter, Flow.TO_SCRIPT));
            // Not the declared names, which class files lack.
            names.add(Names.variableFor(parameter, names));
        }
        openCallbacks.remove(element);
        return make(Kind.CALLBACK, type, nullness, parts, scriptName, names);
    }

    private void requireVisible(DeclaredType type) throws Unbindable {
        for (DeclaredType part : TypeParts.named(type)) {
            if (!Access.isVisible(Classes.of(part), scope.type)) {
                String name = Names.of(Classes.of(part));
                throw new Unbindable("generated code cannot name " + name, "Make " + name + " public");
            }
        }
    }

    private TypeMirror argument(DeclaredType type, int index) {
        return type.getTypeArguments().isEmpty()
                ? object()
                : type.getTypeArguments().get(index);
    }

    /** Returns what a wildcard stands for, and any other type itself. */
    private TypeMirror bound(TypeMirror type) {
        if (type.getKind() != TypeKind.WILDCARD) {
            return type;
        }
        WildcardType wildcard = (WildcardType) type;
        return Stream.of(wildcard.getExtendsBound(), wildcard.getSuperBound())
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(this::object);
    }

    private TypeMirror object() {
        return scope.elements.getTypeElement(Object.class.getName()).asType();
    }

    private BoundType plain(Kind kind, TypeMirror type, Nullness nullness) {
        return named(kind, type, nullness, "", List.of());
    }

    private BoundType holding(Kind kind, TypeMirror type, Nullness nullness, BoundType element) {
        if (kind == Kind.ARRAY) {
            suppressions.declares(scope.types.erasure(type));
        }
        return make(kind, type, nullness, List.of(element), "", List.of());
    }

    private BoundType named(Kind kind, TypeMirror type, Nullness nullness, String scriptName, List<String> names) {
        return make(kind, type, nullness, List.of(), scriptName, names);
    }

    private BoundType make(
            Kind kind, TypeMirror type, Nullness nullness, List<BoundType> parts, String name, List<String> names) {
        if (type.getKind() == TypeKind.DECLARED) {
            suppressions.usesLiteral(Classes.of(type));
        }
        TypeName erased = TypeNames.unmarked(scope.types.erasure(type), shadowed);
        return new BoundType(kind, written(type), erased, nullness, List.copyOf(parts), name, List.copyOf(names));
    }

    private static List<String> names(List<? extends Element> elements) {
        return elements.stream()
                .map(element -> element.getSimpleName().toString())
                .toList();
    }
}
