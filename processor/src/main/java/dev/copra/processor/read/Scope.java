package dev.copra.processor.read;

import com.palantir.javapoet.ClassName;
import dev.copra.processor.model.Subject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The class being read, and the problems found in it so far. */
final class Scope {
    final TypeElement type;
    final Elements elements;
    final Types types;
    // A set, since several members can trip over one fault of their class.
    private final Set<Problem> problems = new LinkedHashSet<>();

    Scope(TypeElement type, Elements elements, Types types) {
        this.types = types;
        this.type = type;
        this.elements = elements;
    }

    /** Something that ends at its first mistake. */
    interface Check {
        void run() throws Misuse;
    }

    /** Runs a check, notes its mistake if it finds one, and returns whether it passed. */
    boolean passes(Check check) {
        try {
            check.run();
            return true;
        } catch (Misuse misuse) {
            report(misuse.problem);
            return false;
        }
    }

    void report(Problem problem) {
        problems.add(problem);
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    Subject subject() {
        return new Subject(ClassName.get(type), type.getTypeParameters().size(), Access.isPublic(type));
    }

    /** Starts the suppressions of code that names the class. */
    Suppressions suppressions() {
        Suppressions suppressions = new Suppressions(elements);
        suppressions.uses(type);
        suppressions.publishes(type);
        return suppressions;
    }

    boolean canSee(ClassName name) {
        ModuleElement module = elements.getModuleOf(type);
        String canonical = name.canonicalName();
        return (module == null || module.isUnnamed()
                        ? elements.getTypeElement(canonical)
                        : elements.getTypeElement(module, canonical))
                != null;
    }

    void requireEngine(ClassName needed) throws Misuse {
        if (!canSee(needed)) {
            throw new Misuse(type, Message.NO_ENGINE, Names.of(type), needed.canonicalName());
        }
    }
}
