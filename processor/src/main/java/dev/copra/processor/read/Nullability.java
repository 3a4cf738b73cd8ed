package dev.copra.processor.read;

import dev.copra.processor.model.BoundType;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** Tells from nullness marks whether the types of one member allow null. */
final class Nullability {
    private final BoundType.Nullness unmarked;

    Nullability(Element member) {
        unmarked = isNullMarked(member) ? BoundType.Nullness.NEVER : BoundType.Nullness.UNMARKED;
    }

    BoundType.Nullness of(TypeMirror type) {
        if (type.getKind().isPrimitive()) {
            return BoundType.Nullness.NEVER;
        }
        return isNullable(type) ? BoundType.Nullness.MARKED : unmarked;
    }

    /** Any library's {@code @Nullable} counts. */
    static boolean isNullable(AnnotatedConstruct annotated) {
        return has(annotated, "Nullable");
    }

    private static boolean isNullMarked(Element member) {
        for (Element at = member; at != null; at = at.getEnclosingElement()) {
            if (has(at, "NullMarked") || has(at, "NullUnmarked")) {
                return has(at, "NullMarked");
            }
        }
        return false;
    }

    private static boolean has(AnnotatedConstruct annotated, String simpleName) {
        return annotated.getAnnotationMirrors().stream()
                .anyMatch(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals(simpleName));
    }
}
