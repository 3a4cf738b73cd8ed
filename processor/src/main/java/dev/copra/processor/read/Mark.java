package dev.copra.processor.read;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * An annotation on an element. Its values are read as mirrors, because {@code getAnnotation} throws on a constant that
 * is yet to be generated; these methods throw {@link Unresolved} instead.
 */
record Mark(Element element, AnnotationMirror mirror) {
    private static final String ERRONEOUS = "<error>";

    static Optional<Mark> on(Element element, Class<? extends Annotation> annotation) {
        return all(element).stream().filter(mark -> mark.is(annotation)).findFirst();
    }

    static boolean isOn(Element element, Class<? extends Annotation> annotation) {
        return on(element, annotation).isPresent();
    }

    static List<Mark> all(Element element) {
        return element.getAnnotationMirrors().stream()
                .map(mirror -> new Mark(element, mirror))
                .toList();
    }

    boolean is(Class<? extends Annotation> annotation) {
        return type().getQualifiedName().contentEquals(annotation.getName());
    }

    TypeElement type() {
        return (TypeElement) mirror.getAnnotationType().asElement();
    }

    <T> T get(String name, Class<T> type) {
        return cast(value(name), type);
    }

    <T> List<T> list(String name, Class<T> type) {
        List<?> values = get(name, List.class);
        return values.stream().map(value -> cast((AnnotationValue) value, type)).toList();
    }

    String constant(String name) {
        return get(name, VariableElement.class).getSimpleName().toString();
    }

    /** Returns an error that points at one value, or at the annotation if that value is the default. */
    Misuse misuse(String name, Message message, Object... arguments) {
        return new Misuse(new Problem(message.format(arguments), element, mirror, written(name)));
    }

    /** Returns the value as the source gives it, or null where it leaves the default. */
    @Nullable
    AnnotationValue written(String name) {
        for (var entry : mirror.getElementValues().entrySet()) {
            if (entry.getKey().getSimpleName().contentEquals(name)) {
                return entry.getValue();
            }
        }
        return null;
    }

    /** Returns the names of the values that the annotation can have. */
    List<String> names() {
        return members().stream()
                .map(member -> member.getSimpleName().toString())
                .sorted()
                .toList();
    }

    private List<ExecutableElement> members() {
        return ElementFilter.methodsIn(type().getEnclosedElements());
    }

    private AnnotationValue value(String name) {
        AnnotationValue written = written(name);
        if (written != null) {
            return written;
        }
        return members().stream()
                .filter(member -> member.getSimpleName().contentEquals(name))
                .findFirst()
                .map(ExecutableElement::getDefaultValue)
                .orElseThrow(Unresolved::new);
    }

    @SuppressWarnings("ReferenceEquality")
    private static <T> T cast(AnnotationValue annotationValue, Class<T> type) {
        Object value = annotationValue.getValue();
        // Both compilers give this very constant for an unresolved value, and a copy for a user's equal string.
        if (value == ERRONEOUS || !type.isInstance(value)) {
            throw new Unresolved();
        }
        return type.cast(value);
    }
}
