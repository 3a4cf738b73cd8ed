package dev.copra.processor.read;

import dev.copra.annotations.Create;
import dev.copra.processor.model.Creator;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.Factory;
import dev.copra.processor.model.FactoryMethod;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Decides which factory methods one class yields. */
final class FactoryReader {
    static final String PLAIN = "create";
    private static final String INIT = "init";

    private final Scope scope;
    private final TypeElement type;
    private final boolean isNode;
    private final boolean isSound;
    private final Map<String, ExecutableElement> membersBySignature = new HashMap<>();
    private final Map<ExecutableElement, List<String>> namesByMember = new HashMap<>();
    private final List<FactoryMethod> methods = new ArrayList<>();

    /** A class that is not sound has had its error, and gets no more. */
    FactoryReader(Scope scope, boolean isNode, boolean isSound) {
        this.scope = scope;
        this.type = scope.type;
        this.isNode = isNode;
        this.isSound = isSound;
    }

    static boolean isAskedFor(TypeElement type) {
        return type.getEnclosedElements().stream().anyMatch(member -> Mark.isOn(member, Create.class));
    }

    Optional<Factory> read() {
        if (!isAskedFor(type) && !(isNode && !Classes.has(type, Modifier.ABSTRACT))) {
            return Optional.empty();
        }
        if (!isSound && !canStandIn()) {
            return Optional.empty();
        }
        if (!scope.passes(this::checkBounds)) {
            return Optional.empty();
        }
        for (ExecutableElement member : members()) {
            if (scope.passes(() -> checkTypes(member))) {
                add(member);
            }
        }
        return Optional.of(new Factory(scope.subject(), CreatorReader.classAnnotations(scope), List.copyOf(methods)));
    }

    /** Returns the factory methods that {@link #read} found for each constructor and {@code init…} method. */
    Map<ExecutableElement, List<String>> namesByMember() {
        return namesByMember;
    }

    /** Returns whether a factory's signatures could be written for a class that has an error. */
    private boolean canStandIn() {
        DeclaredType declared = (DeclaredType) type.asType();
        boolean hasOuterVariables = TypeParts.isInner(declared) && !TypeParts.isReifiable(declared.getEnclosingType());
        return !hasOuterVariables
                && Classes.outwards(type).stream().noneMatch(each -> Classes.has(each, Modifier.PRIVATE));
    }

    private List<ExecutableElement> members() {
        List<ExecutableElement> members = new ArrayList<>(marked(Classes.constructors(type)));
        if (members.isEmpty() && isNode && !Classes.has(type, Modifier.ABSTRACT)) {
            Classes.constructors(type).stream()
                    .filter(constructor -> !Classes.has(constructor, Modifier.PRIVATE))
                    .forEach(members::add);
        }
        members.addAll(marked(Classes.methods(type)));
        return members;
    }

    private static List<ExecutableElement> marked(List<ExecutableElement> members) {
        return members.stream()
                .filter(member -> Mark.isOn(member, Create.class))
                .toList();
    }

    private void checkBounds() throws Misuse {
        for (TypeMirror bound : TypeParts.bounds(type)) {
            Access.requireVisible(bound, type, type);
        }
    }

    private void checkTypes(ExecutableElement member) throws Misuse {
        if (!isPlain(member) && ownName(member).isEmpty()) {
            return; // Nothing is generated from it.
        }
        for (VariableElement parameter : member.getParameters()) {
            Access.requireVisible(parameter.asType(), type, parameter);
        }
        for (TypeMirror other : CreatorReader.types(member)) {
            Access.requireVisible(other, type, member);
        }
    }

    private void add(ExecutableElement member) {
        boolean works = isSound && scope.passes(() -> check(member));
        List<String> names = new ArrayList<>();
        ownName(member).filter(FactoryReader::isMethodName).ifPresent(names::add);
        if (isPlain(member)) {
            names.add(PLAIN);
        }
        namesByMember.put(member, List.copyOf(names));
        Creator creator = new CreatorReader(scope, member).read();
        boolean hasError = !works;
        for (String name : names) {
            ExecutableElement earlier = membersBySignature.putIfAbsent(name + Names.erasedParameters(member), member);
            if (earlier == null) {
                methods.add(new FactoryMethod(name, creator, works));
            } else if (!hasError) {
                hasError = true;
                scope.report(Problem.at(
                        member,
                        Message.FACTORY_CLASH,
                        Names.of(member),
                        Names.of(earlier),
                        name + Names.parameters(member),
                        clashMend(name, member, earlier)));
            }
        }
    }

    private static String clashMend(String name, ExecutableElement member, ExecutableElement earlier) {
        if (!name.equals(PLAIN)) {
            return "Give one of them another name, as in @Create(\"Other\").";
        }
        if (ownName(member).isPresent()) {
            return "Leave this one's out with @Create(plain = false).";
        }
        return isConstructor(earlier) && !Mark.isOn(earlier, Create.class)
                ? "Declare that constructor with @Create(plain = false), which leaves its factory method out."
                : "Name this one's instead, as in @Create(value = \"Other\", plain = false).";
    }

    private void check(ExecutableElement member) throws Misuse {
        if (type.getKind() == ElementKind.ENUM || type.getKind().isInterface()) {
            throw new Misuse(member, Message.CREATE_ON_ENUM_OR_INTERFACE, Names.of(type), Classes.kind(type));
        }
        if (Classes.has(type, Modifier.ABSTRACT)) {
            throw new Misuse(member, Message.CREATE_ON_ABSTRACT, Names.of(type));
        }
        if (Classes.has(member, Modifier.PRIVATE)) {
            throw new Misuse(member, Message.CREATE_PRIVATE, Names.of(member));
        }
        if (!isConstructor(member)) {
            checkInit(member);
        }
        Optional<String> name = ownName(member);
        if (name.isPresent() && !isMethodName(name.get())) {
            Mark mark = Mark.on(member, Create.class).orElseThrow();
            throw mark.misuse("value", Message.CREATE_BAD_NAME, mark.get("value", String.class));
        }
        // On a node's constructor this has a use: it keeps the constructors from counting by themselves.
        if (name.isEmpty() && !isPlain(member) && !(isNode && isConstructor(member))) {
            throw new Misuse(member, Message.CREATE_NOTHING, Names.of(member));
        }
    }

    private void checkInit(ExecutableElement method) throws Misuse {
        String name = method.getSimpleName().toString();
        if (!name.startsWith(INIT)) {
            String example = method.getParameters().isEmpty()
                    ? "Defaults"
                    : Names.capitalised(
                            method.getParameters().get(0).getSimpleName().toString());
            throw new Misuse(method, Message.CREATE_NOT_INIT, name, example);
        }
        if (Classes.has(method, Modifier.STATIC)) {
            throw new Misuse(method, Message.CREATE_STATIC, Names.of(method));
        }
        TypeKind result = method.getReturnType().getKind();
        if (result != TypeKind.VOID && result != TypeKind.BOOLEAN) {
            throw new Misuse(method, Message.CREATE_RETURN, Names.of(method), Names.of(method.getReturnType()));
        }
        if (Classes.blankConstructor(type).isEmpty()) {
            throw new Misuse(method, Message.CREATE_NEEDS_CONSTRUCTOR, type.getSimpleName(), Names.of(method));
        }
        if (result == TypeKind.BOOLEAN) {
            scope.requireEngine(EngineTypes.CREATION_EXCEPTION);
        }
    }

    /** Returns the name beside {@code create}: the annotation's, or {@code createWithFoo} for {@code initWithFoo}. */
    private static Optional<String> ownName(ExecutableElement member) {
        String given = Mark.on(member, Create.class)
                .map(mark -> mark.get("value", String.class))
                .orElse("");
        if (!given.isEmpty()) {
            return Optional.of("createWith" + Names.capitalised(given));
        }
        String name = member.getSimpleName().toString();
        boolean hasSuffix = name.startsWith(INIT)
                && name.length() > INIT.length()
                && !Character.isLowerCase(name.codePointAt(INIT.length()));
        return hasSuffix ? Optional.of(PLAIN + name.substring(INIT.length())) : Optional.empty();
    }

    private static boolean isPlain(ExecutableElement member) {
        return Mark.on(member, Create.class)
                .map(mark -> mark.get("plain", Boolean.class))
                .orElse(true);
    }

    private static boolean isMethodName(String name) {
        return SourceVersion.isIdentifier(name) && name.codePoints().noneMatch(Character::isIdentifierIgnorable);
    }

    private static boolean isConstructor(ExecutableElement member) {
        return member.getKind() == ElementKind.CONSTRUCTOR;
    }
}
