package dev.copra.processor.read;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.ScriptName;
import dev.copra.annotations.Scriptable;
import dev.copra.processor.model.ScriptKeywords;
import java.lang.annotation.Annotation;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What scripts call classes and methods. */
final class ScriptNames {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z_]\\w*");

    private ScriptNames() {}

    static boolean isScriptable(TypeElement type) {
        return Mark.isOn(type, Scriptable.class);
    }

    static boolean isHidden(Element element) {
        return Mark.isOn(element, Hidden.class);
    }

    /** Returns the class itself or its nearest superclass that is scriptable. */
    static Optional<TypeElement> nearest(TypeElement type) {
        return Classes.lineage(type).stream().filter(ScriptNames::isScriptable).reduce((above, below) -> below);
    }

    static Optional<TypeElement> parent(TypeElement type) {
        TypeMirror above = type.getSuperclass();
        return above.getKind() == TypeKind.NONE ? Optional.empty() : nearest(Classes.of(above));
    }

    static String namespace(TypeElement type) {
        return Mark.on(type, Scriptable.class).orElseThrow().get("value", String.class);
    }

    static String of(Element element) {
        return Mark.on(element, ScriptName.class)
                .map(mark -> mark.get("value", String.class))
                .orElse(element.getSimpleName().toString());
    }

    static String full(TypeElement type) {
        return namespace(type) + "." + of(type);
    }

    /** Requires that the name which an annotation gives can be written in both languages. */
    static void check(Element element, Class<? extends Annotation> annotation) throws Misuse {
        Optional<Mark> mark = Mark.on(element, annotation);
        if (mark.isEmpty()) {
            return;
        }
        String name = mark.get().get("value", String.class);
        if (!PLAIN.matcher(name).matches()
                || SourceVersion.isKeyword(name)
                || ScriptKeywords.JAVASCRIPT.contains(name)
                || ScriptKeywords.LUA.contains(name)) {
            throw mark.get().misuse("value", Message.SCRIPT_NAME, name);
        }
    }
}
