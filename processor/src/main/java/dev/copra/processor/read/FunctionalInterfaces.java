package dev.copra.processor.read;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Finds the interfaces for which a script's function can stand. */
final class FunctionalInterfaces {
    private FunctionalInterfaces() {}

    /** Returns the method that a lambda would implement. The JDK's interfaces count only if they are meant for that. */
    static Optional<ExecutableElement> methodOf(TypeElement type, Scope scope) {
        if (type.getKind() != ElementKind.INTERFACE
                || Classes.has(type, Modifier.SEALED)
                || (Classes.isJdk(type) && !Mark.isOn(type, FunctionalInterface.class))) {
            return Optional.empty();
        }
        List<ExecutableElement> unimplemented = new Hierarchy(type, scope).abstractMethods();
        return unimplemented.size() == 1
                        && unimplemented.get(0).getTypeParameters().isEmpty()
                ? Optional.of(unimplemented.get(0))
                : Optional.empty();
    }
}
