package dev.copra.processor.read;

import dev.copra.annotations.Every;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Checks a class's methods against the hooks of its superclasses, which may come from other jars. */
final class InheritedHooks {
    private InheritedHooks() {}

    static void check(Scope scope, boolean checkTimers) {
        List<ExecutableElement> methods = Classes.methods(scope.type);
        if (methods.isEmpty() || scope.type.getKind().isInterface()) {
            return;
        }
        List<ExecutableElement> inherited = Classes.superclasses(scope.type).stream()
                .filter(superclass -> !Role.of(superclass).isEmpty())
                .flatMap(superclass -> Classes.methods(superclass).stream())
                .filter(method -> HookMark.isOn(method) && !Classes.has(method, Modifier.PRIVATE))
                .toList();
        List<ExecutableElement> timers = new ArrayList<>(
                inherited.stream().filter(InheritedHooks::isTimer).toList());
        for (ExecutableElement method : methods) {
            scope.passes(() -> {
                checkOverride(method, inherited);
                if (checkTimers && isTimer(method)) {
                    checkTimerKey(method, timers);
                    timers.add(method);
                }
            });
        }
    }

    private static boolean isTimer(ExecutableElement method) {
        return Mark.isOn(method, Every.class);
    }

    private static void checkOverride(ExecutableElement method, List<ExecutableElement> inherited) throws Misuse {
        for (ExecutableElement hook : inherited) {
            if (matches(method, hook) && !canOverride(Classes.owner(method), hook)) {
                throw new Misuse(
                        method,
                        Message.HOOK_NOT_OVERRIDDEN,
                        Names.of(method),
                        Classes.owner(hook).getQualifiedName());
            }
        }
    }

    private static void checkTimerKey(ExecutableElement method, List<ExecutableElement> timers) throws Misuse {
        for (ExecutableElement timer : timers) {
            if (sameName(method, timer) && !matches(method, timer)) {
                throw new Misuse(method, Message.TIMER_KEY, Names.withOwner(timer));
            }
        }
    }

    /** A package-private hook is open to its own package, and to all once a class there has widened it. */
    private static boolean canOverride(TypeElement type, ExecutableElement hook) {
        TypeElement owner = Classes.owner(hook);
        if (Classes.samePackage(type, owner)) {
            return true;
        }
        List<TypeElement> above = Classes.superclasses(type);
        return above.subList(above.indexOf(owner), above.size()).stream()
                .filter(between -> Classes.samePackage(between, owner))
                .flatMap(between -> Classes.methods(between).stream())
                .anyMatch(method -> matches(method, hook)
                        && (Classes.has(method, Modifier.PUBLIC) || Classes.has(method, Modifier.PROTECTED)));
    }

    static boolean matches(ExecutableElement one, ExecutableElement other) {
        return sameName(one, other) && Names.signature(one).equals(Names.signature(other));
    }

    private static boolean sameName(ExecutableElement one, ExecutableElement other) {
        return one.getSimpleName().contentEquals(other.getSimpleName());
    }
}
