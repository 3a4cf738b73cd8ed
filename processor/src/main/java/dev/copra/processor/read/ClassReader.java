package dev.copra.processor.read;

import dev.copra.processor.model.Binding;
import dev.copra.processor.model.Hook;
import dev.copra.processor.model.Sibling;
import dev.copra.processor.model.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads one class, annotated or not. It looks only at that class and at what its declarations lead to. */
public final class ClassReader {
    private final Elements elements;
    private final Types types;
    private final Predicate<TypeElement> isCompiledNow;

    /** {@code isCompiledNow} tells which classes get a reading of their own, and so report their own mistakes. */
    public ClassReader(Elements elements, Types types, Predicate<TypeElement> isCompiledNow) {
        this.elements = elements;
        this.types = types;
        this.isCompiledNow = isCompiledNow;
    }

    /** Returns nothing while a type or constant that the class needs does not exist. */
    public Optional<Reading> read(TypeElement type) {
        try {
            Scope scope = new Scope(type, elements, types);
            List<Sibling> siblings = read(scope);
            return Optional.of(new Reading(List.copyOf(siblings), scope.problems()));
        } catch (Unresolved unresolved) {
            return Optional.empty();
        }
    }

    private List<Sibling> read(Scope scope) {
        TypeElement type = scope.type;
        List<Role> roles = Role.of(type);
        boolean isDelegate = roles.contains(Role.DELEGATE);
        boolean isNode = roles.contains(Role.NODE) || roles.contains(Role.SCENE);
        boolean isSound = scope.passes(() -> checkHeader(type, roles));

        List<Hook> hooks = List.of();
        if (roles.isEmpty()) {
            StrayHooks.check(scope);
        } else if (isSound) {
            hooks = readHooks(scope, roles.get(0));
        }
        InheritedHooks.check(scope, isNode && isSound);

        List<Sibling> siblings = new ArrayList<>();
        FactoryReader factories = new FactoryReader(scope, isNode, isSound);
        factories.read().ifPresent(siblings::add);
        if (isDelegate) {
            new LauncherReader(scope, isCompiledNow).read(isSound).ifPresent(siblings::add);
        } else if (isNode && scope.problems().isEmpty()) {
            siblings.add(new Wiring(scope.subject(), hooks, scope.suppressions().toSet()));
        }
        // No source names a binding, so a class with an error needs none to stand in.
        if (ScriptNames.isScriptable(type)
                && scope.problems().isEmpty()
                && scope.passes(() -> BindingReader.checkHeader(scope))) {
            Binding binding = new BindingReader(scope, factories.namesByMember()).read();
            if (scope.problems().isEmpty()) {
                siblings.add(binding);
            }
        }
        return siblings;
    }

    private static void checkHeader(TypeElement type, List<Role> roles) throws Misuse {
        if (roles.size() > 1) {
            throw new Misuse(type, Message.TWO_ROLES, Names.of(type), roles.get(0), roles.get(1));
        }
        if (!roles.isEmpty()) {
            roles.get(0).check(type);
        }
        if (!roles.isEmpty() || FactoryReader.isAskedFor(type)) {
            Access.requireReachable(type);
        }
    }

    private static List<Hook> readHooks(Scope scope, Role role) {
        HookReader reader = new HookReader(scope, role);
        List<Hook> hooks = new ArrayList<>();
        for (ExecutableElement method : Classes.methods(scope.type)) {
            scope.passes(() -> hooks.addAll(reader.read(method)));
        }
        return List.copyOf(hooks);
    }
}
