package dev.copra.processor.read;

import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.ScriptedClass;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Decides on the subclass through which scripts override a class's methods. */
final class ScriptedReader {
    private final Scope scope;
    private final TypeElement type;
    private final Hierarchy hierarchy;
    private final BoundMembers members;
    private final Map<ExecutableElement, ScriptedClass.Method> overrides = new LinkedHashMap<>();

    /** {@code bound} has the methods that scripts can call, inherited ones too. */
    ScriptedReader(Scope scope, Hierarchy hierarchy, BoundMembers members, List<ExecutableElement> bound) {
        this.scope = scope;
        this.type = scope.type;
        this.hierarchy = hierarchy;
        this.members = members;
        if (isOpen()) {
            bound.forEach(this::addOverride);
        }
    }

    /** Returns whether scripts can have instances: of the subclass, or of the class itself. */
    boolean canCreate() {
        return !isAbstract() || (isOpen() && overrides.keySet().containsAll(hierarchy.abstractMethods()));
    }

    /** Returns whether there is a subclass. A node needs one only for overrides: it has its own place for the script. */
    boolean isNeeded() {
        return isOpen()
                && canCreate()
                && (isAbstract() || !overrides.isEmpty() || !Classes.extendsClass(type, EngineTypes.NODE));
    }

    ScriptedClass read(List<ScriptedClass.Method> constructors) {
        // Sorted, since compilers differ on the order of what they read from class files.
        List<ScriptedClass.Method> sorted = overrides.values().stream()
                .sorted(Comparator.comparing(method -> method.member().javaName() + method.parameterTypes()))
                .toList();
        return new ScriptedClass(List.copyOf(constructors), sorted, hierarchy.nestedNames());
    }

    private boolean isAbstract() {
        return Classes.has(type, Modifier.ABSTRACT) || type.getKind().isInterface();
    }

    private boolean isOpen() {
        return type.getKind() == ElementKind.CLASS
                && !Classes.has(type, Modifier.FINAL)
                && !Classes.has(type, Modifier.SEALED);
    }

    private void addOverride(ExecutableElement bound) {
        ExecutableElement method = hierarchy.effective(bound);
        boolean isReachable = Classes.has(method, Modifier.PROTECTED) || Access.canCall(method, scope.type);
        if (Classes.has(method, Modifier.FINAL) || Classes.has(method, Modifier.STATIC) || !isReachable) {
            return;
        }
        try {
            overrides.putIfAbsent(method, members.declaration(method, ScriptNames.of(bound)));
        } catch (Unbindable e) {
            // Scripts can read its result but not make one, so it stays Java's.
        }
    }
}
