package dev.copra.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.copra.annotations.ScriptName;
import dev.copra.annotations.Scriptable;
import dev.copra.processor.model.Binding;
import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundMember.Sort;
import dev.copra.processor.model.BoundType;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.Jspecify;
import dev.copra.processor.model.ScriptedClass;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @Scriptable} class. */
final class BindingReader {
    private final Scope scope;
    private final TypeElement type;
    private final Map<ExecutableElement, List<String>> factories;
    private final Suppressions suppressions;
    private final Hierarchy hierarchy;
    private final BoundMembers reader;
    private final ScriptForms forms;
    private final List<BoundMember> members = new ArrayList<>();
    private final List<Binding.Property> properties = new ArrayList<>();
    private final Set<String> inheritedNames = new HashSet<>();
    /** The methods that scripts can call, and so perhaps override. Final inherited ones may be missing. */
    private final List<ExecutableElement> callable = new ArrayList<>();

    /** {@code factories} has the names of the factory methods that each constructor and {@code init…} method yields. */
    BindingReader(Scope scope, Map<ExecutableElement, List<String>> factories) {
        this.scope = scope;
        this.type = scope.type;
        this.factories = factories;
        this.suppressions = scope.suppressions();
        this.hierarchy = new Hierarchy(type, scope);
        this.forms = new ScriptForms(type);
        this.reader = new BoundMembers(scope, hierarchy, suppressions);
    }

    static void checkHeader(Scope scope) throws Misuse {
        TypeElement type = scope.type;
        if (type.getKind() == ElementKind.ENUM || type.getKind() == ElementKind.ANNOTATION_TYPE) {
            throw new Misuse(type, Message.SCRIPTABLE_KIND, Names.of(type), Classes.kind(type));
        }
        Access.requireReachable(type);
        ScriptNames.check(type, Scriptable.class);
        ScriptNames.check(type, ScriptName.class);
        scope.requireEngine(EngineTypes.BINDING);
    }

    Binding read() {
        ScriptSurface surface = new ScriptSurface(type, hierarchy);
        List<ExecutableElement> methods = surface.methods(method -> !isAccessor(method));
        readInherited(methods);
        checkHiddenOverrides();
        List<BoundMember> publicMethods = new ArrayList<>();
        methods.forEach(method -> addMethod(method, publicMethods));
        ScriptedReader scripted = new ScriptedReader(scope, hierarchy, reader, callable);
        List<ScriptedClass.Method> constructors = scripted.canCreate() ? addConstructors() : List.of();
        BoundMember assembler = type.getKind() == ElementKind.RECORD ? addComponents() : null;
        surface.fields().forEach(this::addField);
        List<BoundType> enums = nestedEnums();
        if (Mark.on(type, Scriptable.class).orElseThrow().get("properties", Boolean.class)) {
            properties.addAll(ScriptProperties.of(publicMethods, name -> forms.has(name) || hierarchy.has(name)));
        }
        boolean hasSubclass = scripted.isNeeded() && !constructors.isEmpty();
        addSuppressions(hasSubclass);
        return new Binding(
                scope.subject(),
                ScriptNames.namespace(type),
                ScriptNames.of(type),
                ScriptNames.parent(type).map(ScriptNames::full).orElse(""),
                BoundMembers.docOf(type, scope),
                List.copyOf(members),
                Set.copyOf(inheritedNames),
                List.copyOf(properties),
                assembler,
                enums,
                hasSubclass ? scripted.read(constructors) : null,
                suppressions.toSet());
    }

    /** Notes the scriptable superclasses' methods that can be overridden, or that share a name with a member. */
    private void readInherited(List<ExecutableElement> own) {
        Set<String> names = Stream.concat(own.stream(), ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
                .map(ScriptNames::of)
                .collect(Collectors.toSet());
        // Its own suppressions, since what is only looked at raises no warning.
        BoundMembers probe = new BoundMembers(scope, hierarchy, scope.suppressions());
        for (TypeElement above : Classes.superclasses(type)) {
            if (!ScriptNames.isScriptable(above)) {
                continue;
            }
            for (ExecutableElement method : new ScriptSurface(above, hierarchy)
                    .methods(each -> !Classes.has(each, Modifier.STATIC)
                            && (!Classes.has(each, Modifier.FINAL) || names.contains(ScriptNames.of(each))))) {
                if (!isCallable(method)) {
                    noteInherited(method, probe);
                }
            }
        }
    }

    private void noteInherited(ExecutableElement method, BoundMembers probe) {
        try {
            BoundMember member = probe.call(method, List.of());
            forms.inherit(member, method);
            inheritedNames.add(member.scriptName());
            callable.add(method);
        } catch (Unbindable e) {
            // Its own class has left it out too.
        }
    }

    private void checkHiddenOverrides() {
        for (ExecutableElement method : Classes.methods(type)) {
            if (ScriptNames.isHidden(method) && isCallable(method)) {
                scope.report(Problem.at(method, Message.HIDDEN_OVERRIDE, Names.of(method)));
            }
        }
    }

    private boolean isCallable(ExecutableElement method) {
        return hierarchy.declarations(method).stream().anyMatch(callable::contains);
    }

    private boolean isAccessor(ExecutableElement method) {
        return method.getParameters().isEmpty()
                && type.getRecordComponents().stream()
                        .anyMatch(component -> component.getSimpleName().equals(method.getSimpleName()));
    }

    private void addMethod(ExecutableElement method, List<BoundMember> publicMethods) {
        List<String> creates = factories.getOrDefault(method, List.of());
        boolean isOverride = isCallable(method);
        if (isOverride && creates.isEmpty()) {
            return;
        }
        bind(method, () -> {
            ScriptNames.check(method, ScriptName.class);
            BoundMember member = reader.call(method, creates);
            if (!isOverride) {
                forms.addMethod(member, method);
                callable.add(method);
            }
            addCreator(member, method);
            if (member.sort() == Sort.METHOD && Classes.has(method, Modifier.PUBLIC)) {
                publicMethods.add(member);
            }
        });
    }

    private List<ScriptedClass.Method> addConstructors() {
        boolean hasInit =
                members.stream().anyMatch(member -> !member.factories().isEmpty());
        List<ScriptedClass.Method> declarations = new ArrayList<>();
        for (ExecutableElement constructor : Classes.constructors(type)) {
            List<String> creates = ScriptNames.isHidden(constructor) ? List.of() : factoriesOf(constructor);
            if (!creates.isEmpty() || (hasInit && constructor.getParameters().isEmpty())) {
                bind(constructor, () -> {
                    addCreator(reader.call(constructor, creates), constructor);
                    declarations.add(reader.declaration(constructor, ""));
                });
            }
        }
        return declarations;
    }

    /** A constructor that yields no factory method serves as {@code create}, unless one with its parameters does. */
    private List<String> factoriesOf(ExecutableElement constructor) {
        List<String> given = factories.getOrDefault(constructor, List.of());
        boolean isOpen = Classes.has(constructor, Modifier.PUBLIC)
                || (Classes.has(constructor, Modifier.PROTECTED) && Classes.has(type, Modifier.ABSTRACT));
        if (!given.isEmpty() || !isOpen) {
            return given;
        }
        String parameters = Names.erasedParameters(constructor);
        boolean isServed = factories.entrySet().stream()
                .anyMatch(entry -> entry.getValue().contains(FactoryReader.PLAIN)
                        && !ScriptNames.isHidden(entry.getKey())
                        && Names.erasedParameters(entry.getKey()).equals(parameters));
        return isServed ? List.of() : List.of(FactoryReader.PLAIN);
    }

    private void addCreator(BoundMember member, ExecutableElement element) throws Misuse {
        for (String factory : member.factories()) {
            forms.addFactory(factory, member, element);
        }
        members.add(member);
    }

    private @Nullable BoundMember addComponents() {
        List<String> types = type.getRecordComponents().stream()
                .map(component -> Names.erased(component.asType()))
                .toList();
        ExecutableElement canonical = Classes.constructors(type).stream()
                .filter(each -> Names.erasedParameters(each).equals("(" + String.join(",", types) + ")"))
                .findFirst()
                .orElseThrow(Unresolved::new);
        try {
            for (Element component : type.getRecordComponents()) {
                BoundMember getter = reader.reading(component, Sort.COMPONENT);
                members.add(getter);
                properties.add(new Binding.Property(getter.scriptName(), getter, null));
            }
            BoundMember assembler = reader.call(canonical, List.of());
            members.add(assembler);
            return assembler;
        } catch (Unbindable e) {
            scope.report(Problem.at(type, Message.UNBINDABLE_VALUE, Names.of(type), e.reason, e.mend));
            return null;
        }
    }

    private void addField(VariableElement field) {
        bind(field, () -> {
            String name = field.getSimpleName().toString();
            boolean isFinal = Classes.has(field, Modifier.FINAL);
            if (!Classes.has(field, Modifier.STATIC)) {
                BoundMember getter = reader.reading(field, Sort.FIELD_READ);
                BoundMember setter = isFinal ? null : reader.writing(field);
                forms.addField(field);
                Stream.of(getter, setter).filter(Objects::nonNull).forEach(members::add);
                properties.add(new Binding.Property(name, getter, setter));
            } else if (isFinal) {
                BoundMember constant = reader.reading(field, Sort.CONSTANT);
                forms.addField(field);
                members.add(constant);
            } else {
                throw new Unbindable("it is static and can change", "Make it final");
            }
        });
    }

    private List<BoundType> nestedEnums() {
        List<BoundType> enums = new ArrayList<>();
        for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
            if (nested.getKind() == ElementKind.ENUM && isShown(nested)) {
                bind(nested, () -> {
                    forms.addEnum(nested);
                    enums.add(
                            new BoundTypes(scope, nested, suppressions).enumeration(nested, BoundType.Nullness.NEVER));
                });
            }
        }
        return List.copyOf(enums);
    }

    private boolean isShown(TypeElement nested) {
        TypeName name = ClassName.get(nested);
        return (Classes.has(nested, Modifier.PUBLIC) && !ScriptNames.isHidden(nested))
                || members.stream()
                        .flatMap(BoundMember::types)
                        .flatMap(BoundType::flattened)
                        .anyMatch(used -> used.erased().equals(name));
    }

    private void addSuppressions(boolean hasSubclass) {
        suppressions.usesLiteral(type);
        if (!type.getTypeParameters().isEmpty()) {
            suppressions.add("rawtypes", "unchecked");
        }
        if (hasSubclass && Classes.implementsInterface(type, ClassName.get(Serializable.class))) {
            suppressions.add("serial");
        }
        // The engine checks for null, which a checker cannot see.
        if (scope.canSee(Jspecify.NULLABLE)) {
            suppressions.add("NullAway");
        }
    }

    private interface Step {
        void run() throws Misuse, Unbindable;
    }

    /** Binds one member. One that is inherited or protected is left out if it cannot be bound. */
    private void bind(Element member, Step step) {
        boolean isPromised = ScriptSurface.isPromised(member, type) || factories.containsKey(member);
        try {
            step.run();
        } catch (Misuse misuse) {
            if (isPromised) {
                scope.report(misuse.problem);
            }
        } catch (Unbindable e) {
            // A record's own fault is reported once, on the record.
            if (isPromised && !(type.getKind() == ElementKind.RECORD && member.getKind() == ElementKind.CONSTRUCTOR)) {
                scope.report(Problem.at(member, Message.UNBINDABLE, forms.describe(member), e.reason, e.mend));
            }
        }
    }
}
