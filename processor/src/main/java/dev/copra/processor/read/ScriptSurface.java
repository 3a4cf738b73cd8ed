package dev.copra.processor.read;

import dev.copra.annotations.Create;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Which declarations one scriptable class offers to scripts, beyond those of its scriptable parent. */
final class ScriptSurface {
    private final TypeElement type;
    private final Hierarchy hierarchy;
    /** The class, and the supertypes that lie between it and its parent. */
    private final List<TypeElement> owners = new ArrayList<>();

    /** The hierarchy is that of the class or of a subclass. */
    ScriptSurface(TypeElement type, Hierarchy hierarchy) {
        this.type = type;
        this.hierarchy = hierarchy;
        Set<TypeElement> left = new HashSet<>();
        ScriptNames.parent(type).ifPresent(parent -> left.addAll(Hierarchy.upwards(parent)));
        for (TypeElement owner : Hierarchy.upwards(type)) {
            if (!ScriptNames.isScriptable(owner) && ScriptNames.isHidden(owner)) {
                left.addAll(Hierarchy.upwards(owner));
            }
            if (!left.contains(owner) && !Classes.isJdk(owner)) {
                owners.add(owner);
            }
        }
    }

    /** Returns whether a member must be bound, rather than left out in silence if it cannot be. */
    static boolean isPromised(Element member, TypeElement type) {
        return type.equals(member.getEnclosingElement())
                && (Classes.has(member, Modifier.PUBLIC)
                        || Mark.isOn(member, Create.class)
                        || (member instanceof ExecutableElement method && HookMark.isOn(method)));
    }

    /** Returns the methods, overrides of its parent's included, each once. */
    List<ExecutableElement> methods(Predicate<ExecutableElement> wanted) {
        List<ExecutableElement> methods = new ArrayList<>();
        for (TypeElement owner : owners) {
            for (ExecutableElement method : Classes.methods(owner)) {
                if (wanted.test(method) && isOffered(method) && isLowest(method)) {
                    methods.add(method);
                }
            }
        }
        return methods;
    }

    List<VariableElement> fields() {
        Map<String, VariableElement> fields = new LinkedHashMap<>();
        owners.stream()
                .flatMap(owner -> ElementFilter.fieldsIn(owner.getEnclosedElements()).stream())
                .forEach(field -> fields.putIfAbsent(field.getSimpleName().toString(), field));
        return fields.values().stream()
                .filter(field -> Classes.has(field, Modifier.PUBLIC) && !ScriptNames.isHidden(field))
                .toList();
    }

    private boolean isOffered(ExecutableElement method) {
        TypeElement owner = Classes.owner(method);
        if (ScriptNames.isHidden(method) || Hierarchy.isObjects(method) || Classes.has(method, Modifier.PRIVATE)) {
            return false;
        } else if (Classes.has(method, Modifier.STATIC)) {
            return Classes.has(method, Modifier.PUBLIC)
                    && (owner.equals(type) || !owner.getKind().isInterface());
        }
        boolean isForSubclasses = Classes.has(method, Modifier.PROTECTED)
                && !Classes.has(method, Modifier.FINAL)
                && !Classes.has(type, Modifier.FINAL);
        return (isPromised(method, owner) || isForSubclasses) && Access.canCall(method, type);
    }

    /** Returns false for a method that one of the owners overrides, unless that override offers less. */
    private boolean isLowest(ExecutableElement method) {
        return hierarchy.declarations(method).stream()
                .filter(each -> owners.contains(Classes.owner(each)) && (isOffered(each) || ScriptNames.isHidden(each)))
                .findFirst()
                .filter(method::equals)
                .isPresent();
    }
}
