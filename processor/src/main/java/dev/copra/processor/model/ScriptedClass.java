package dev.copra.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * The subclass that scripts create, whose methods call a script's overrides.
 *
 * @param nestedNames the classes that it inherits, which would hide imports of their names
 */
public record ScriptedClass(List<Method> constructors, List<Method> overrides, Set<String> nestedNames) {
    /**
     * A constructor or an override, as the subclass declares it.
     *
     * @param member has the result as a script gives it
     */
    public record Method(
            BoundMember member,
            List<TypeName> parameterTypes,
            TypeName returnType,
            List<TypeName> exceptions,
            Set<Modifier> access,
            boolean isAbstract) {}
}
