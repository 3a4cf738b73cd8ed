package dev.copra.processor.read;

import dev.copra.processor.model.HookKind;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;

/** A hook annotation on a method. */
record HookMark(HookKind kind, Mark mark) {
    /** Returns a method's hook annotations, in the order of {@link HookKind}. */
    static List<HookMark> on(ExecutableElement method) {
        List<Mark> marks = Mark.all(method);
        List<HookMark> found = new ArrayList<>();
        for (HookKind kind : HookKind.values()) {
            for (Mark mark : marks) {
                if (mark.is(kind.annotation())) {
                    found.add(new HookMark(kind, mark));
                }
            }
        }
        return found;
    }

    static boolean isOn(ExecutableElement method) {
        return !on(method).isEmpty();
    }
}
