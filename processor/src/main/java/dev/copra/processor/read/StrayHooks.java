package dev.copra.processor.read;

import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.HookKind;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Finds hooks in a type that has no role, where nothing would call them. */
final class StrayHooks {
    private StrayHooks() {}

    static void check(Scope scope) {
        TypeElement type = scope.type;
        for (ExecutableElement method : Classes.methods(type)) {
            List<HookMark> marks = HookMark.on(method);
            if (marks.isEmpty()) {
                continue;
            }
            HookKind kind = marks.get(0).kind();
            if (type.getKind().isInterface()) {
                scope.report(Problem.at(method, Message.HOOK_ON_INTERFACE, kind, Names.of(type)));
            } else {
                scope.report(Problem.at(method, Message.HOOK_IN_PLAIN_CLASS, kind, Names.of(type), mend(type, kind)));
                return; // One annotation mends them all.
            }
        }
    }

    private static String mend(TypeElement type, HookKind kind) {
        if (Classes.extendsClass(type, EngineTypes.NODE)) {
            return "Add " + (Classes.extendsClass(type, EngineTypes.SCENE) ? Role.SCENE : Role.NODE) + " to the class.";
        }
        return kind.suitsDelegate()
                ? "Add @GameDelegate to the class."
                : "Move the method to a @GameNode or @GameScene.";
    }
}
